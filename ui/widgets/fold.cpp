#include "ui/widgets/fold.h"

#include "core/base/translation.h"

#include <QAbstractButton>
#include <QPainter>
#include <QVBoxLayout>

namespace jobfit::ui {
namespace {

constexpr int indent = 18;

class Disclosure : public QAbstractButton {
public:
    [[nodiscard]] QSize sizeHint() const override {
        return {fontMetrics().horizontalAdvance(text()) + indent + 6, fontMetrics().height() + 6};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(palette().color(QPalette::Link));
        painter.drawText(rect().adjusted(indent, 0, 0, 0), Qt::AlignVCenter, text());
        if (hasFocus())
            painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter.setPen(QPen(palette().link(), 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.translate(8, height() / 2.0);
        painter.rotate(isChecked() ? 90 : 0);
        painter.drawPolyline(QPolygonF({{-2, -4}, {2, 0}, {-2, 4}}));
    }
};

} // namespace

Fold::Fold(const QString& title, const QString& name, QLayout* contents, QWidget* parent)
    : QWidget(parent), m_title(title), m_toggle(new Disclosure) {
    m_toggle->setText(title);
    m_toggle->setObjectName(name);
    m_toggle->setCheckable(true);
    m_toggle->setFocusPolicy(Qt::TabFocus);
    m_toggle->setCursor(Qt::PointingHandCursor);
    auto* body = new QWidget;
    contents->setContentsMargins(indent, 4, 0, 4);
    body->setLayout(contents);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(m_toggle, 0, Qt::AlignLeft);
    layout->addWidget(body);
    body->hide();
    connect(m_toggle, &QAbstractButton::toggled, body, &QWidget::setVisible);
}

void Fold::setChangeCount(int count) {
    m_toggle->setText(count > 0 ? Tr::tr("%1 (%2 changed)").arg(m_title, QString::number(count)) : m_title);
}

void Fold::reveal(const QWidget& widget) {
    for (QWidget* outer = widget.parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* fold = qobject_cast<Fold*>(outer))
            fold->m_toggle->setChecked(true);
    }
}

void Fold::setInUse(bool inUse) {
    if (inUse && !m_inUse)
        m_toggle->setChecked(true);
    m_inUse = inUse;
}

} // namespace jobfit::ui
