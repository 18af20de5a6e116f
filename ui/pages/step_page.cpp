#include "ui/pages/step_page.h"

#include "core/base/translation.h"
#include "core/sizing/summary.h"
#include "ui/widgets/amount_field.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diagnostic_list.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/summary_strip.h"

#include <QApplication>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QShowEvent>
#include <QVBoxLayout>
#include <QWindow>

namespace jobfit::ui {
namespace {

constexpr int sideMargin = 10;

} // namespace

StepPage::StepPage(Planner& planner, QString title, QString introduction)
    : m_planner(planner), m_bindings(planner), m_title(std::move(title)), m_introduction(std::move(introduction)) {
    connect(&planner, &Planner::changed, this, &StepPage::follow);
}

void StepPage::buildFrame() {
    m_titleLabel = headingLabel(m_title, 1.45);
    m_introductionLabel = hintLabel(m_introduction);
    m_problemCount = plainButton({}, "problemCount");
    m_problemCount->setFocusPolicy(Qt::NoFocus);
    m_diagnostics = new DiagnosticList;
    m_strip = new SummaryStrip;

    auto* contents = new QWidget;
    QVBoxLayout* body = growingColumn(contents);
    body->setContentsMargins(sideMargin, 0, sideMargin, 4);
    body->setSpacing(12);
    body->addWidget(m_introductionLabel);
    m_firstFocus = build(*body);
    m_scroll = new QScrollArea;
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setWidgetResizable(true);
    m_scroll->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_scroll->setWidget(contents);

    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(sideMargin, 0, sideMargin, 0);
    heading->addWidget(m_titleLabel, 1);
    heading->addWidget(m_problemCount);
    m_titleLabel->setMinimumSize(1, m_problemCount->minimumHeight());
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(sideMargin, 4, 0, 0);
    foot->addWidget(m_strip);
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins(2, 14, 4, 8);
    frame->setSpacing(4);
    frame->addLayout(heading);
    frame->addWidget(m_scroll, 1);
    frame->addLayout(foot);
    adoptControls();

    connect(m_diagnostics, &DiagnosticList::fixChosen, this, &StepPage::applyFix);
    const QScrollBar* scrollBar = m_scroll->verticalScrollBar();
    connect(scrollBar, &QScrollBar::rangeChanged, this, &StepPage::showProblemCount, Qt::QueuedConnection);
    connect(scrollBar, &QScrollBar::valueChanged, this, &StepPage::showProblemCount, Qt::QueuedConnection);
    connect(m_problemCount, &QPushButton::clicked, this, &StepPage::revealDiagnostics);
}

void StepPage::showEvent(QShowEvent* event) {
    QWizardPage::showEvent(event);
    if (event->spontaneous())
        return;
    // QWizard gives its pages the colour of the fields.
    parentWidget()->setBackgroundRole(QPalette::Window);
    m_firstFocus->setFocus(Qt::OtherFocusReason);
}

void StepPage::setVisible(bool isShown) {
    // While the pointer is in the window, Qt asks the display where it is for each widget that comes or goes.
    if (QWindow* shown = window()->windowHandle()) {
        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(shown, &leave);
    }
    if (isShown && !isVisible() && wizard()->currentPage() == this) {
        if (m_scroll == nullptr)
            buildFrame();
        showPlan();
    }
    QWizardPage::setVisible(isShown);
}

void StepPage::follow() {
    if (!isHidden() && m_scroll != nullptr)
        showPlan();
}

void StepPage::showPlan() {
    refresh();
    m_bindings.refresh();
    m_diagnostics->setDiagnostics(diagnostics());
    m_strip->setParts(requestInBrief(m_planner.sizing()));
    showProblemCount();
}

void StepPage::showProblemCount() {
    const Diagnostics& shown = m_diagnostics->diagnostics();
    const auto count = [&](Severity severity) {
        return static_cast<int>(std::ranges::count(shown, severity, &Diagnostic::severity));
    };
    const int errors = count(Severity::Error);
    const int warnings = count(Severity::Warning);
    int fixes = 0;
    for (const Diagnostic& one : shown)
        fixes += static_cast<int>(one.fixes.size());
    if (errors > 0)
        m_problemCount->setText(Tr::tr("Show %n error(s)", nullptr, errors));
    else if (warnings > 0)
        m_problemCount->setText(Tr::tr("Show %n warning(s)", nullptr, warnings));
    else
        m_problemCount->setText(Tr::tr("Show %n suggestion(s)", nullptr, fixes));
    m_problemCount->setMinimumWidth(fontMetrics().horizontalAdvance(m_problemCount->text()) + 24);
    const QWidget* viewport = m_scroll->viewport();
    const bool isBelowView =
        m_diagnostics->mapTo(viewport, m_diagnostics->rect().bottomLeft()).y() > viewport->height();
    m_problemCount->setVisible(errors + warnings + fixes > 0 && isBelowView);
}

void StepPage::revealDiagnostics() {
    scrollTo(*m_diagnostics);
}

void StepPage::scrollTo(QWidget& widget) {
    // What has only just appeared has no place yet.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    const int top = widget.mapTo(m_scroll->widget(), QPoint()).y();
    const int bottom = top + widget.height() + 4;
    m_scroll->verticalScrollBar()->setValue(std::min(top, bottom - m_scroll->viewport()->height()));
}

void StepPage::reveal(QWidget& control) {
    Fold::reveal(control);
    control.setFocus(Qt::OtherFocusReason);
    m_scroll->ensureWidgetVisible(&control);
}

bool StepPage::validatePage() {
    const QList<AmountField*> fields = findChildren<AmountField*>();
    const auto mistake = std::ranges::find_if_not(fields, &AmountField::isUnderstood);
    if (mistake != fields.end())
        reveal(**mistake);
    return mistake == fields.end();
}

Diagnostics StepPage::diagnosticsOf(std::initializer_list<Field> fields) const {
    Diagnostics found = m_planner.sizing().diagnostics;
    found.removeIf([&](const Diagnostic& one) { return !std::ranges::contains(fields, one.field); });
    return found;
}

void StepPage::setHeading(const QString& title, const QString& introduction) {
    m_titleLabel->setText(title);
    m_introductionLabel->setText(introduction);
}

QWidgetList StepPage::controls() const {
    return m_scroll != nullptr ? controlsIn(*m_scroll->widget()) : QWidgetList();
}

void StepPage::adoptControls() {
    m_scroll->setFocusPolicy(Qt::NoFocus);
    for (QWidget* control : controls()) {
        if (control->inherits("QAbstractSpinBox") || control->inherits("QComboBox") || control->inherits("QSlider")) {
            control->setFocusPolicy(Qt::StrongFocus);
            control->installEventFilter(this);
        }
    }
}

bool StepPage::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::Wheel)
        return QWizardPage::eventFilter(watched, event);
    event->ignore();
    return true;
}

} // namespace jobfit::ui
