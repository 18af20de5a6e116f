#include "ui/widgets/diagnostic_list.h"

#include "core/base/translation.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"

#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace jobfit::ui {

/// What fits beside the step list in the narrowest window.
constexpr qsizetype lettersInARow = 80;
constexpr int widestButton = 500;

/// Cards and their buttons are reused, so that a keystroke repaints only the words that change.
class DiagnosticList::Card : public QWidget {
public:
    explicit Card(DiagnosticList* list)
        : m_list(list), m_message(copyableLabel()), m_remedy(copyableLabel()), m_line(plainButton({}, "line")),
          m_buttonRow(new QHBoxLayout) {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(36, 8, 10, 8);
        layout->setSpacing(3);
        m_remedy->setForegroundRole(QPalette::PlaceholderText);

        auto* top = new QHBoxLayout;
        top->setSpacing(8);
        top->addWidget(m_message, 1);
        top->addWidget(m_line, 0, Qt::AlignTop);
        connect(m_line, &QPushButton::clicked, list, [this] { emit m_list->lineChosen(*m_diagnostic.line); });
        layout->addLayout(top);
        layout->addWidget(m_remedy);
        layout->addLayout(m_buttonRow);
        m_buttonRow->setSpacing(6);
        m_buttonRow->addStretch();
    }

    void display(const Diagnostic& diagnostic) {
        if (diagnostic.severity != m_diagnostic.severity)
            update();
        m_diagnostic = diagnostic;
        setObjectName(diagnostic.code);
        setAccessibleName(Tr::tr("%1: %2").arg(severityTitle(diagnostic.severity), diagnostic.message));
        m_message->setText(diagnostic.message);
        m_line->setText(Tr::tr("Line %1").arg(diagnostic.line.value_or(0)));
        m_line->setFixedSize(fontMetrics().horizontalAdvance(m_line->text()) + 16, fontMetrics().height() + 4);
        m_line->setVisible(diagnostic.line.has_value());
        m_remedy->setText(diagnostic.remedy);
        m_remedy->setVisible(!diagnostic.remedy.isEmpty());
        qsizetype letters = 0;
        for (const Fix& fix : diagnostic.fixes)
            letters += fix.label.size() + 6;
        m_buttonRow->setDirection(letters > lettersInARow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        while (m_buttons.size() < diagnostic.fixes.size())
            addButton();
        for (qsizetype index = 0; index < m_buttons.size(); ++index) {
            const QString label = withoutMnemonic(
                fontMetrics().elidedText(diagnostic.fixes.value(index).label, Qt::ElideMiddle, widestButton));
            m_buttons[index]->setText(label);
            m_buttons[index]->setMinimumWidth(fontMetrics().horizontalAdvance(label) + 24);
            m_buttons[index]->setVisible(index < diagnostic.fixes.size());
        }
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Mark mark = markOf(m_diagnostic.severity);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor base = palette().color(QPalette::Window);
        painter.setPen(mixed(base, colorOf(mark, palette()), 0.3));
        painter.setBrush(mixed(base, colorOf(mark, palette()), 0.06));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        paintMark(painter, QRectF(11, 8, 16, 16), mark, palette());
    }

private:
    void addButton() {
        const qsizetype index = m_buttons.size();
        QPushButton* button = plainButton({}, "fix" + QString::number(index));
        // A copy, as applying the fix changes this card.
        connect(button, &QPushButton::clicked, m_list,
                [this, index] { emit m_list->fixChosen(Fix(m_diagnostic.fixes.at(index))); });
        m_buttonRow->insertWidget(static_cast<int>(index), button, 0, Qt::AlignLeft);
        m_buttons << button;
    }

    DiagnosticList* m_list;
    Diagnostic m_diagnostic;
    QLabel* m_message;
    QLabel* m_remedy;
    QPushButton* m_line;
    QHBoxLayout* m_buttonRow;
    QList<QPushButton*> m_buttons;
};

DiagnosticList::DiagnosticList(QWidget* parent) : QWidget(parent) {
    QVBoxLayout* layout = growingColumn(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(6);
    layout->setAlignment(Qt::AlignTop);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    hide();
}

void DiagnosticList::setDiagnostics(const Diagnostics& diagnostics) {
    m_diagnostics = diagnostics;
    while (m_cards.size() < diagnostics.size()) {
        m_cards << new Card(this);
        layout()->addWidget(m_cards.last());
    }
    for (qsizetype index = 0; index < m_cards.size(); ++index) {
        if (index < diagnostics.size())
            m_cards[index]->display(diagnostics[index]);
        m_cards[index]->setVisible(index < diagnostics.size());
    }
    setVisible(!diagnostics.isEmpty());
}

} // namespace jobfit::ui
