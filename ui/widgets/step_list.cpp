#include "ui/widgets/step_list.h"

#include "core/base/translation.h"
#include "ui/theme.h"

#include <QApplication>
#include <QCheckBox>
#include <QMenu>
#include <QPainter>
#include <QToolButton>
#include <QVBoxLayout>

namespace jobfit::ui {
namespace {

constexpr int brandHeight = 62;

class StepButton : public QAbstractButton {
public:
    StepButton(int number, const QString& title) : m_number(number) {
        setText(title);
        setObjectName("step" + QString::number(number));
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setShortcut(QKeySequence(Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + number)));
    }

    [[nodiscard]] QSize sizeHint() const override {
        return {std::max(138, fontMetrics().horizontalAdvance(text()) + 60), fontMetrics().height() + 22};
    }

protected:
    // The wizard says which step is current; a click only asks for one.
    void nextCheckState() override {}

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
        const QColor panel = colorsOf(palette()).panel;
        const double tint = isChecked() ? 0.16 : 0.07;
        painter.setPen(hasFocus() ? QPen(accent) : QPen(Qt::NoPen));
        painter.setBrush(isChecked() || (underMouse() && isEnabled()) ? mixed(panel, accent, tint) : panel);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);

        const double side = fontMetrics().height() + 8;
        const QRectF badge(9, (height() - side) / 2, side, side);
        const QColor ink = isEnabled() ? accent : palette().color(QPalette::WindowText);
        painter.setPen(QPen(ink, 1.2));
        painter.setBrush(isChecked() ? QBrush(accent) : QBrush(Qt::NoBrush));
        painter.drawEllipse(badge);
        painter.setFont(scaled(font(), 1, isChecked()));
        painter.setPen(isChecked() ? palette().color(QPalette::HighlightedText) : ink);
        painter.drawText(badge, Qt::AlignCenter, QString::number(m_number));
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(QRectF(rect()).adjusted(badge.right() + 10, 0, 0, 0), Qt::AlignVCenter, text());
    }

private:
    int m_number;
};

} // namespace

StepList::StepList(const QStringList& titles, QWidget* parent) : QWidget(parent) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, brandHeight, 11, 12);
    layout->setSpacing(2);
    for (int step = 0; step < titles.size(); ++step) {
        auto* button = new StepButton(step + 1, titles.at(step));
        connect(button, &QAbstractButton::clicked, this, [this, step] { emit stepChosen(step); });
        layout->addWidget(button);
        m_buttons << button;
    }
    layout->addStretch();

    auto* dark = new QCheckBox(Tr::tr("Dark"));
    dark->setObjectName("darkTheme");
    dark->setFocusPolicy(Qt::TabFocus);
    dark->setChecked(isDark(QApplication::palette()));
    connect(dark, &QCheckBox::toggled, this, [this](bool isOn) {
        applyTheme(isOn);
        emit themeChosen(isOn == isSystemDark() ? QVariant() : isOn);
    });
    auto* language = new QToolButton;
    language->setObjectName("language");
    language->setText(Tr::tr("Language") + " ▾");
    language->setAccessibleName(Tr::tr("Language"));
    language->setAutoRaise(true);
    connect(language, &QToolButton::clicked, this, [this, language] {
        QMenu menu;
        menu.addAction(Tr::tr("As the system"))->setData(QString());
        // Each in its own words.
        for (const auto& [id, name] : {std::pair{"en", "English"}, std::pair{"es", "Español (traducido por un modelo)"},
                                       std::pair{"zh_CN", "简体中文（由模型翻译）"}})
            menu.addAction(name)->setData(QString(id));
        if (const QAction* chosen = menu.exec(language->mapToGlobal(language->rect().topRight())))
            emit languageChosen(chosen->data().toString());
    });
    auto* corner = new QVBoxLayout;
    corner->setContentsMargins(10, 0, 0, 0);
    corner->setSpacing(6);
    corner->addWidget(language);
    corner->addWidget(dark);
    layout->addLayout(corner);
}

void StepList::setTitle(int step, const QString& title) {
    QAbstractButton* button = m_buttons.at(step);
    // Setting a button's text resets its shortcut.
    const QKeySequence shortcut = button->shortcut();
    button->setText(title);
    button->setShortcut(shortcut);
}

void StepList::setState(int step, bool isReachable, bool isCurrent) {
    m_buttons.at(step)->setEnabled(isReachable);
    m_buttons.at(step)->setChecked(isCurrent);
}

void StepList::showEvent(QShowEvent* /*event*/) {
    // QWizard puts its side widget inside a frame of margins.
    parentWidget()->layout()->setContentsMargins(0, 0, 0, 0);
}

void StepList::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colorsOf(palette()).panel);
    painter.fillRect(QRect(width() - 1, 0, 1, height()), colorsOf(palette()).line);
    paintLogo(painter, QRectF(18, 18, 26, 26));
    painter.setFont(scaled(font(), 1.5, true));
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(QRect(53, 18, width(), 26), Qt::AlignVCenter, QStringLiteral("jobfit"));
}

} // namespace jobfit::ui
