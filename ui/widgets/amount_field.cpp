#include "ui/widgets/amount_field.h"

#include "ui/theme.h"
#include "ui/widgets/controls.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QScopedValueRollback>

namespace jobfit::ui {
namespace {

constexpr int markSide = 14;

} // namespace

AmountField::AmountField(const QString& name, const QString& example, Commit commit, QWidget* parent)
    : QWidget(parent), m_commit(std::move(commit)), m_editor(lineEdit(name, example)), m_echoLabel(plainLabel()),
      m_row(new QHBoxLayout) {
    m_editor->setFixedWidth(fontMetrics().averageCharWidth() * 19);
    m_echoLabel->setObjectName(name + "Echo");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addLayout(m_row);
    m_row->setSpacing(8);
    m_row->addWidget(m_editor);
    m_row->addWidget(m_echoLabel, 1);
    setFocusProxy(m_editor);
    connect(m_editor, &QLineEdit::textEdited, this, &AmountField::take);
}

void AmountField::enter(const QString& text) {
    m_editor->setText(text);
    take(text);
}

void AmountField::showNotice(const QString& notice) {
    m_notice = notice;
    showEcho();
}

void AmountField::addButton(QPushButton* button) {
    button->setMinimumHeight(m_editor->sizeHint().height());
    button->setMinimumWidth(button->sizeHint().width() + 10);
    m_row->insertWidget(m_row->indexOf(m_echoLabel), button);
}

void AmountField::putEchoBelow() {
    m_row->removeWidget(m_echoLabel);
    layout()->addWidget(m_echoLabel);
    m_editor->setMaximumWidth(QWIDGETSIZE_MAX);
}

void AmountField::take(const QString& text) {
    m_notice.clear();
    const QScopedValueRollback committing(m_isCommitting, true);
    const Result<QString> committed = m_commit(text);
    // What was typed on the way to a slip must not stay in force.
    m_committed = committed ? *committed : m_commit({}).value_or(QString());
    const bool wasUnderstood = isUnderstood();
    m_problem = committed ? QString() : committed.error().toString();
    showEcho();
    if (isUnderstood() != wasUnderstood)
        emit understandingChanged();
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
    const QString& problem = m_notice.isEmpty() ? m_problem : m_notice;
    const bool isMarked = !problem.isEmpty() || (!m_committed.isEmpty() && !m_echo.isEmpty());
    m_echoLabel->setText(problem.isEmpty() ? m_echo : problem);
    m_echoLabel->setIndent(isMarked ? markSide + 6 : 0);
    m_echoLabel->setForegroundRole(isMarked ? QPalette::Text : QPalette::PlaceholderText);
    m_editor->setAccessibleDescription(m_echoLabel->text());
    update();
}

void AmountField::paintEvent(QPaintEvent* /*event*/) {
    if (m_echoLabel->indent() <= 0)
        return;
    QPainter painter(this);
    paintMark(painter,
              QRectF(m_echoLabel->x(), m_echoLabel->y() + (m_echoLabel->height() - markSide) / 2.0, markSide, markSide),
              isUnderstood() && m_notice.isEmpty() ? Mark::Good : Mark::Error, palette());
}

} // namespace jobfit::ui
