#include "ui/pages/job_panel.h"

#include "core/base/translation.h"
#include "core/script/check.h"
#include "ui/awaited.h"
#include "ui/background.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/question.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QPushButton>

namespace jobfit::ui {
namespace {

using slurm::Verdict;

/// The controller is asked less and less often.
constexpr int firstPollMs = 1000;
constexpr int slowestPollMs = 60'000;

} // namespace

JobPanel::JobPanel(const QString& name, std::function<QString()> save, QWidget* parent)
    : QWidget(parent), m_save(std::move(save)), m_test(plainButton(Tr::tr("T&est"), name + "Test")),
      m_submit(plainButton(Tr::tr("S&ubmit…"), name + "Submit")),
      m_look(plainButton(Tr::tr("Loo&k for it"), name + "Look")), m_afterwards(plainButton({}, name + "Afterwards")),
      m_state(headingLabel()), m_detail(plainLabel()) {
    m_state->setObjectName(name + "State");
    m_detail->setObjectName(name + "Detail");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(10);
    row->addWidget(m_state);
    row->addWidget(m_detail, 1);
    row->addWidget(m_look);
    row->addWidget(m_afterwards);
    m_pollTimer.setSingleShot(true);
    connect(&m_pollTimer, &QTimer::timeout, this, &JobPanel::poll);
    connect(m_test, &QPushButton::clicked, this, &JobPanel::test);
    connect(m_submit, &QPushButton::clicked, this, &JobPanel::submit);
    connect(m_look, &QPushButton::clicked, this, &JobPanel::lookForIt);
    connect(m_afterwards, &QPushButton::clicked, this, [this] { emit afterwardsChosen(m_submission->jobId); });
}

void JobPanel::setShown(bool isShown) {
    for (QWidget* part : std::array<QWidget*, 3>{this, m_test, m_submit})
        part->setVisible(isShown);
}

void JobPanel::offerAfterwards(const QString& text) {
    m_afterwards->setText(text);
}

void JobPanel::setScript(const QString& script, const QString& brief) {
    m_brief = brief;
    if (std::exchange(m_script, script) == script)
        return;
    if (m_submission && m_submission->isOver)
        m_submission.reset();
    // A job that may be in the queue matters more than the state of the next script.
    if (!m_submission) {
        m_state->setText(Tr::tr("Not checked"));
        m_detail->setText(Tr::tr("Test asks Slurm whether it would take this script, and queues nothing."));
    }
    enableButtons();
}

void JobPanel::report(const QString& state, const QString& detail) {
    const bool isNews = state != m_state->text();
    m_state->setText(state);
    m_detail->setText(detail);
    enableButtons();
    if (isNews)
        emit reported();
}

void JobPanel::enableButtons() {
    const bool isInDoubt = m_submission && m_submission->isInDoubt;
    m_look->setVisible(isInDoubt);
    m_afterwards->setVisible(m_submission && m_submission->isOver && !m_afterwards->text().isEmpty());
    const bool isQueued = m_submission && !m_submission->isOver && m_submission->script == m_script;
    // The focus would go to the next button, and a second press to that.
    if (m_submit->hasFocus() && (isInDoubt || isQueued))
        m_test->setFocus();
    m_submit->setEnabled(!isInDoubt && !isQueued);
}

void JobPanel::test() {
    if (std::exchange(m_isAsking, true))
        return;
    report(Tr::tr("Not checked"), Tr::tr("Asking Slurm…"));
    inBackground(
        this, [script = m_script] { return slurm::testScript(script); },
        [this, script = m_script](const Verdict& verdict) {
            m_isAsking = false;
            if (script != m_script)
                return;
            if (verdict.kind == Verdict::Accepted)
                report(Tr::tr("Accepted"), Tr::tr("Slurm would take this script.") + ' ' +
                                               Tr::tr("Expected start: %1.").arg(slurm::startInWords(verdict.start)));
            else
                report(verdict.kind == Verdict::Refused ? Tr::tr("Refused") : Tr::tr("Not checked"), verdict.reason);
        });
}

void JobPanel::submit() {
    if (m_isAsking)
        return;
    // What is submitted is the file, so it must be what is shown.
    if (awaited(window(), [path = m_path] { return readScriptFile(path); }).value_or(QString()) != m_script)
        m_path = m_save();
    const QString script = m_script;
    const QString path = m_path;
    const QFileInfo file(path);
    const QString question =
        Tr::tr("Submit %1? It will run in %2.").arg(file.fileName(), file.absolutePath()) + "\n\n" + m_brief;
    if (path.isEmpty() || ask(window(), QMessageBox::Question, question, QMessageBox::Yes | QMessageBox::Cancel,
                              QMessageBox::Cancel) != QMessageBox::Yes)
        return;
    m_isAsking = true;
    m_pollTimer.stop();
    const std::optional<Submission> earlier =
        std::exchange(m_submission, Submission{script, path, QDateTime::currentDateTime()});
    report(Tr::tr("Submitting"), Tr::tr("Asking Slurm…"));
    inBackground(
        this, [path] { return slurm::submitScript(path); },
        [this, earlier](const Verdict& verdict) {
            m_isAsking = false;
            if (verdict.kind == Verdict::Accepted)
                return followJob(verdict.jobId);
            if (verdict.kind == Verdict::InDoubt) {
                m_submission->isInDoubt = true;
                return report(
                    Tr::tr("In doubt"),
                    (verdict.reason + ' ' +
                     Tr::tr("The job may be in the queue all the same, so look for it before submitting again."))
                        .trimmed());
            }
            // The job before this one is still in the queue.
            m_submission = earlier && !earlier->isOver ? earlier : std::nullopt;
            if (m_submission)
                m_pollTimer.start(slowestPollMs);
            report(verdict.kind == Verdict::Refused ? Tr::tr("Refused") : Tr::tr("Not submitted"), verdict.reason);
        });
}

void JobPanel::lookForIt() {
    if (std::exchange(m_isAsking, true))
        return;
    report(Tr::tr("In doubt"), Tr::tr("Asking Slurm…"));
    inBackground(
        this,
        [sent = *m_submission, known = m_earlierIds] { return slurm::findSubmitted(sent.path, sent.time, known); },
        [this](const Result<QString>& id) {
            m_isAsking = false;
            if (!id)
                return report(Tr::tr("In doubt"), id.error().message);
            if (!id->isEmpty())
                return followJob(*id);
            m_submission.reset();
            report(Tr::tr("Not submitted"), Tr::tr("Slurm has no such job, so you can submit it again."));
        });
}

void JobPanel::followJob(const QString& id) {
    m_submission->jobId = id;
    m_submission->isInDoubt = false;
    m_earlierIds << id;
    emit submitted(id);
    report(Tr::tr("Job %1").arg(id), Tr::tr("Submitted."));
    m_pollTimer.start(firstPollMs);
}

void JobPanel::poll() {
    const QString id = m_submission->jobId;
    inBackground(
        this, [id] { return slurm::jobStatus(id); },
        [this, id](const Result<slurm::JobStatus>& status) {
            if (!m_submission || m_submission->jobId != id)
                return;
            m_submission->isOver = status && status->isOver;
            // Quietly, as the user may be at work on the page.
            m_state->setText(status && !status->state.isEmpty() ? Tr::tr("Job %1: %2").arg(id, status->state)
                                                                : Tr::tr("Job %1").arg(id));
            m_detail->setText(status ? status->words : status.error().message);
            enableButtons();
            if (m_submission->isOver)
                emit jobEnded(id, QFileInfo(m_submission->path).absolutePath());
            else
                m_pollTimer.start(std::min(m_pollTimer.interval() * 4 / 3, slowestPollMs));
        });
}

} // namespace jobfit::ui
