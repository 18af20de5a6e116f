#include "ui/widgets/amount_field.h"

#include "ui/theme.h"
#include "ui/widgets/controls.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QPainter>
#include <QScopedValueRollback>

namespace jobfit::ui {
namespace {

constexpr int markSide = 14;

} // namespace

AmountField::AmountField(const QString& name, const QString& example, Commit commit, QWidget* parent)
    : QWidget(parent), m_commit(std::move(commit)), m_editor(lineEdit(name, example)), m_echoLabel(plainLabel()) {
    m_editor->setFixedWidth(fontMetrics().averageCharWidth() * 19);
    m_echoLabel->setObjectName(name + "Echo");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(10);
    layout->addWidget(m_editor);
    layout->addWidget(m_echoLabel, 1);
    setFocusProxy(m_editor);
    connect(m_editor, &QLineEdit::textEdited, this, &AmountField::take);
}

void AmountField::take(const QString& text) {
    const QScopedValueRollback committing(m_isCommitting, true);
    const Result<QString> committed = m_commit(text);
    // What was typed on the way to a slip must not stay in force.
    m_committed = committed ? *committed : m_commit({}).value_or(QString());
    m_problem = committed ? QString() : committed.error().message;
    showEcho();
}

void AmountField::display(const QString& exactText, const QString& echo) {
    m_echo = echo;
    if (m_isCommitting)
        return;
    if (exactText != m_committed) {
        m_committed = exactText;
        m_problem.clear();
        m_editor->setText(exactText);
    }
    showEcho();
}

void AmountField::showEcho() {
    const bool isMarked = !isUnderstood() || !m_committed.isEmpty();
    m_echoLabel->setText(isUnderstood() ? m_echo : m_problem);
    m_echoLabel->setIndent(isMarked ? markSide + 6 : 0);
    m_echoLabel->setForegroundRole(isMarked ? QPalette::Text : QPalette::PlaceholderText);
    m_editor->setAccessibleDescription(m_echoLabel->text());
    update();
}

void AmountField::paintEvent(QPaintEvent* /*event*/) {
    if (m_echoLabel->indent() <= 0)
        return;
    QPainter painter(this);
    paintMark(painter, QRectF(m_echoLabel->x(), (height() - markSide) / 2.0, markSide, markSide),
              isUnderstood() ? Mark::Good : Mark::Error, palette());
}

} // namespace jobfit::ui
