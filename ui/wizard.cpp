#include "ui/wizard.h"

#include "core/base/translation.h"
#include "ui/cluster_finder.h"
#include "ui/file_actions.h"
#include "ui/machine.h"
#include "ui/memory.h"
#include "ui/pages/cluster_page.h"
#include "ui/pages/hardware_page.h"
#include "ui/pages/headroom_page.h"
#include "ui/pages/job_page.h"
#include "ui/pages/job_panel.h"
#include "ui/pages/peaks_page.h"
#include "ui/pages/script_page.h"
#include "ui/pages/workload_page.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/question.h"
#include "ui/widgets/step_list.h"

#include <QKeyEvent>
#include <QPushButton>
#include <QScreen>

namespace jobfit::ui {

Wizard::Wizard(const Wizard* earlier)
    : m_reading(earlier == nullptr ? std::async(std::launch::async, readStartup) : std::future<Startup>()),
      m_planner(new Planner(this)), m_memory(new Memory(*m_planner, this)),
      m_files(new FileActions(*m_planner, *m_memory, this)), m_finder(new ClusterFinder(*m_planner, this)),
      m_steps(new StepList({Tr::tr("Cluster"), Tr::tr("Workload"), Tr::tr("Peaks"), Tr::tr("Headroom"),
                            Tr::tr("Hardware"), Tr::tr("Job"), Tr::tr("Script")})),
      m_scriptPage(new ScriptPage(*m_planner, *m_files)) {
    setWizardStyle(ModernStyle);
    setOptions(IndependentPages | HaveCustomButton1);
    setWindowFlags(Qt::Window);
    setSideWidget(m_steps);
    setUpButtons();
    m_startup = earlier == nullptr ? m_reading.get() : earlier->m_startup;
    if (earlier != nullptr)
        m_startup.accounts = earlier->m_memory->accounts();
    if (const std::optional<Startup::Choice> usual = m_startup.usual.value_or(std::nullopt))
        useCluster(*usual, true);
    setPage(ClusterStep, new ClusterPage(*m_planner, *m_files, *m_finder, *m_memory, m_startup));
    setPage(WorkloadStep, new WorkloadPage(*m_planner));
    setPage(PeaksStep, new PeaksPage(*m_planner, *m_files));
    setPage(HeadroomStep, new HeadroomPage(*m_planner));
    setPage(HardwareStep, new HardwarePage(*m_planner, *m_finder));
    setPage(JobStep, new JobPage(*m_planner));
    setPage(ScriptStep, m_scriptPage);
    m_files->markSafe(m_planner->plan());
    connectParts();
    resize(QSize(960, 680).boundedTo(screen()->availableSize()));
}

void Wizard::useCluster(const Startup::Choice& choice, bool isOverDetected) {
    m_planner->useCluster(choice.cluster, choice.isInstalled);
    if (isOverDetected)
        m_finder->respectChoice();
}

void Wizard::connectParts() {
    connect(m_steps, &StepList::stepChosen, this, &Wizard::goTo);
    connect(this, &QWizard::currentIdChanged, this, &Wizard::showProgress);
    connect(m_planner, &Planner::changed, this, &Wizard::showProgress);
    connect(m_files, &FileActions::planOpened, this, [this](int step) {
        m_furthestStep = ScriptStep;
        m_memory->notePlanOpened();
        if (!m_planner->plan().script.isOpened())
            m_finder->respectChoice();
        const int usual = m_planner->plan().script.isOpened() ? ScriptStep : PeaksStep;
        goTo(step < 0 ? usual : std::min<int>(step, ScriptStep));
        showProgress();
    });
    connect(m_finder, &ClusterFinder::switched, this, [this] {
        const bool wasSafe = !m_files->hasUnsavedWork();
        m_memory->offerAccount();
        if (wasSafe)
            m_files->markSafe(m_planner->plan());
    });
    connect(m_memory, &Memory::keepingFailed, this, [this](const Error& error) {
        ask(this, QMessageBox::Warning,
            error.toString() + '\n' + Tr::tr("Unsaved work would be lost with the window, so save the plan often."),
            QMessageBox::Ok);
    });
    connect(m_files, &FileActions::markedSafe, this, &Wizard::showProgress);
    connect(m_memory, &Memory::recentChanged, this, &Wizard::rememberCluster);
    connect(m_steps, &StepList::themeChosen, m_memory,
            [this](const QVariant& isDark) { m_memory->remember(darkThemeSetting, isDark); });
    connect(m_steps, &StepList::languageChosen, this, [this](const QString& language) {
        m_memory->remember(languageSetting, language);
        // Another language takes a new window, which would lose sight of a job.
        if (std::ranges::any_of(findChildren<JobPanel*>(), &JobPanel::isFollowingJob))
            ask(this, QMessageBox::Information,
                Tr::tr("The language changes at the next start, as this window is following a job."), QMessageBox::Ok);
        else
            emit languageChosen(language);
    });
    connect(m_files, &FileActions::jobLearnt, this, [this] { goTo(ScriptStep); });
    connect(m_files, &FileActions::clusterChosen, m_finder, &ClusterFinder::readFile);
    connect(m_files, &FileActions::evidenceChosen, this, [this](const QString& path) {
        goTo(PeaksStep);
        if (currentId() == PeaksStep)
            static_cast<PeaksPage*>(currentPage())->readFiles({path});
    });
}

void Wizard::setUpButtons() {
    setButtonLayout({CustomButton1, Stretch, BackButton, NextButton, FinishButton});
    setButtonText(CustomButton1, Tr::tr("Save &plan…"));
    setButtonText(BackButton, Tr::tr("&Back"));
    setButtonText(NextButton, Tr::tr("&Next"));
    button(CustomButton1)->setObjectName("savePlan");
    connect(button(CustomButton1), &QAbstractButton::clicked, m_files, &FileActions::savePlan);
    connect(m_files, &FileActions::planSaved, this, [this] { setButtonText(CustomButton1, Tr::tr("&Plan saved")); });
    connect(m_planner, &Planner::changed, this, [this] { setButtonText(CustomButton1, Tr::tr("Save &plan…")); });
    for (const WizardButton which : {CustomButton1, BackButton, NextButton, FinishButton})
        button(which)->setMinimumSize(96, fontMetrics().height() + 16);
    button(FinishButton)->setMinimumWidth(fontMetrics().averageCharWidth() * 22);
    // Fusion lightens this, in light and dark alike.
    QPalette primary;
    primary.setColor(QPalette::Button, QColor(0x1543a0));
    primary.setColor(QPalette::ButtonText, Qt::white);
    for (const WizardButton which : {NextButton, FinishButton})
        button(which)->setPalette(primary);
}

void Wizard::open(const QString& path) {
    m_files->open(path);
}

void Wizard::start() {
    if (m_startup.last)
        useCluster(*m_startup.last, m_startup.isLastOverDetected);
    m_memory->start(m_startup.accounts);
    m_files->markSafe(m_planner->plan());
    if (isOnCluster())
        m_finder->detect();
}

void Wizard::succeed(Wizard& earlier) {
    m_files->succeed(*earlier.m_files);
    m_planner->copyFrom(*earlier.m_planner);
    m_planner->retranslate();
    if (m_planner->cluster() != nullptr)
        m_finder->respectChoice();
    earlier.m_memory->finish();
    m_furthestStep = earlier.m_furthestStep;
    setGeometry(earlier.geometry());
    show();
    goTo(earlier.currentId());
}

void Wizard::rememberCluster() {
    // The cluster of an example, or of someone else's plan, is not the user's.
    if (m_finder->isUsersPick() || m_finder->isPlanForHere())
        m_memory->rememberCluster(isOnCluster() && !m_finder->isPlanForHere());
    m_memory->rememberAccount();
}

bool Wizard::focusNextPrevChild(bool isForward) {
    // Qt's own chain follows the order of creation, and setTabOrder can tie it into a loop with no way out.
    const auto* page = qobject_cast<const StepPage*>(currentPage());
    QWidgetList order = page != nullptr ? page->controls() : QWidgetList();
    order << button(NextButton) << button(FinishButton) << button(BackButton) << button(CustomButton1)
          << controlsIn(*m_steps);
    const qsizetype current = std::ranges::find(order, true, &QWidget::hasFocus) - order.begin();
    for (qsizetype step = 1; step <= order.size(); ++step) {
        QWidget* next = order.at((current + (isForward ? step : 2 * order.size() - step)) % order.size());
        if (next->isVisible() && next->isEnabled()) {
            next->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

bool Wizard::event(QEvent* event) {
    // Layouts and the chart settle over a few turns of the event loop. Over a remote link, each picture costs time.
    constexpr int turnsToSettle = 4;
    if (event->type() != QEvent::UpdateRequest)
        return QWizard::event(event);
    m_paintsPutOff = (m_paintsPutOff + 1) % turnsToSettle;
    if (m_paintsPutOff == 0)
        return QWizard::event(event);
    QCoreApplication::postEvent(this, new QEvent(QEvent::UpdateRequest), Qt::LowEventPriority);
    return true;
}

void Wizard::goTo(int step) {
    while (currentId() > step)
        back();
    for (int before = -1; currentId() < step && currentId() != before;) {
        before = currentId();
        next();
    }
}

int Wizard::nextId() const {
    // A worksheet has no hardware and no job.
    return currentId() == HeadroomStep && m_planner->cluster() == nullptr ? ScriptStep : QWizard::nextId();
}

void Wizard::showProgress() {
    m_furthestStep = std::max(m_furthestStep, currentId());
    m_memory->follow(m_files->hasUnsavedWork(), currentId());
    const bool hasCluster = m_planner->cluster() != nullptr;
    m_steps->setTitle(ScriptStep, m_planner->isForScript() ? Tr::tr("Script") : Tr::tr("Worksheet"));
    for (int step = ClusterStep; step <= ScriptStep; ++step) {
        const bool applies = hasCluster || (step != HardwareStep && step != JobStep);
        m_steps->setState(step, applies && step <= m_furthestStep, step == currentId());
    }
}

void Wizard::done(int result) {
    // The last page's button saves, and leaves the window open for another look.
    if (result == Accepted) {
        m_scriptPage->save();
    } else if (m_files->mayDiscard()) {
        rememberCluster();
        m_memory->finish();
        QWizard::done(result);
    }
}

void Wizard::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Quit))
        close();
    else if (!event->matches(QKeySequence::Cancel))
        QWizard::keyPressEvent(event);
}

} // namespace jobfit::ui
