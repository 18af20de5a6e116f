#include "ui/pages/local_trial.h"

#include "core/base/translation.h"
#include "core/evidence/description.h"
#include "core/evidence/reading.h"
#include "core/planner/trial.h"
#include "ui/awaited.h"
#include "ui/machine.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/history_charts.h"

#include <QFileInfo>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QVBoxLayout>

#include <csignal>
#include <sys/prctl.h>

namespace jobfit::ui {
namespace {

constexpr Bytes keptOutput = kibibyte * 32;
constexpr Duration refreshPause = millisecond * 500;
/// Longer than jobfit-cli takes to kill what will not end.
constexpr Duration stoppingTime = second * 15;

/// As a terminal would leave it: without colours, and with only the last state of a progress bar.
QString asShown(const QByteArray& output) {
    static const QRegularExpression unseen(R"((?m)\x1b\[[0-9;?]*[A-Za-z]|^[^\n]*\r(?=[^\r\n]))");
    return QString::fromUtf8(output).remove(unseen).remove('\r');
}

QString verdictOn(const Usage& run) {
    if (!run.picked)
        return Tr::tr("The command failed, so its figures are not used. Its output may say why.");
    if (run.doubts.testFlag(Doubt::CutShort))
        return Tr::tr("Stopped. The plan now has its peaks, but not the time that a full run takes.");
    if (run.run.outcome != Outcome::Completed)
        return failureInWords(run.run.outcome) + ' ' + Tr::tr("The plan has its figures as the least that it needs.");
    return Tr::tr("Finished. The plan now has its peaks. If that was a part of the work, scale it on the page.");
}

} // namespace

LocalTrial::LocalTrial(Planner& planner, QWidget* parent)
    : QWidget(parent), m_planner(planner), m_charts(new HistoryCharts(8)), m_output(new QPlainTextEdit),
      m_status(plainLabel()) {
    m_charts->setObjectName("liveCharts");
    m_status->setObjectName("trialStatus");
    m_output->setObjectName("trialOutput");
    m_output->setAccessibleName(Tr::tr("The program's output"));
    m_output->setPlaceholderText(Tr::tr("The program's output will show here."));
    m_output->setReadOnly(true);
    m_output->setTabChangesFocus(true);
    m_output->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_output->setFont(codeFont());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_charts);
    column->addWidget(m_output, 1);
    column->addWidget(m_status);

    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardInputFile(QProcess::nullDevice());
    // Even if the wizard is killed, the trial is ended.
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PYTHONUNBUFFERED", "1");
    m_process.setProcessEnvironment(environment);
    m_timer.setInterval(static_cast<int>(refreshPause.count()));
    connect(&m_timer, &QTimer::timeout, this, &LocalTrial::showProgress);
    connect(&m_process, &QProcess::readyRead, this, &LocalTrial::takeOutput);
    connect(&m_process, &QProcess::finished, this, &LocalTrial::finish);
}

LocalTrial::~LocalTrial() {
    m_process.disconnect(this);
    stop();
    m_process.waitForFinished(static_cast<int>(stoppingTime.count()));
}

QString LocalTrial::recordPath() const {
    return m_scratch.filePath("trial.jobfit");
}

void LocalTrial::start(const QString& folder, std::optional<Duration> length) {
    const JobDetails& job = m_planner.plan().job;
    const QString cli = cliPath();
    if (job.command.trimmed().isEmpty())
        return m_status->setText(Tr::tr("Type the command to run."));
    if (!awaited(window(), [folder] { return Result<bool>(QFileInfo(folder).isDir()); }).value_or(false))
        return m_status->setText(Tr::tr("There is no folder “%1”.").arg(folder));
    if (cli.isEmpty())
        return m_status->setText(Tr::tr("jobfit-cli does the measuring, and is not installed beside jobfit."));
    if (!m_scratch.isValid())
        return m_status->setText(m_scratch.errorString());

    QFile::remove(recordPath());
    m_tail.clear();
    m_output->clear();
    m_charts->setUsage({});
    m_process.setWorkingDirectory(folder);
    m_process.start(cli, localTrialArguments(job, recordPath(), QFileInfo(folder).absoluteFilePath(), length));
    if (!m_process.waitForStarted())
        return m_status->setText(m_process.errorString());
    m_status->setText(Tr::tr("Running…"));
    m_timer.start();
    emit runningChanged();
}

void LocalTrial::stop() {
    if (!isRunning())
        return;
    m_status->setText(Tr::tr("Stopping…"));
    m_process.terminate();
}

void LocalTrial::takeOutput() {
    m_tail = (m_tail + m_process.readAll()).right(keptOutput.count());
    m_hasNewOutput = true;
}

void LocalTrial::showProgress() {
    if (const Result<QList<Usage>> soFar = readEvidenceFile(recordPath()))
        m_charts->setUsage(soFar->first());
    if (!std::exchange(m_hasNewOutput, false))
        return;
    QScrollBar* bar = m_output->verticalScrollBar();
    const int place = bar->value();
    const bool follows = place == bar->maximum();
    QStringList lines = asShown(m_tail).split('\n');
    // jobfit-cli ends by saying how to open the record, which is done here.
    lines.removeIf([this](const QString& line) { return line.contains(recordPath()); });
    m_output->setPlainText(lines.join('\n'));
    bar->setValue(follows ? bar->maximum() : place);
}

void LocalTrial::finish() {
    m_timer.stop();
    takeOutput();
    showProgress();
    const Result<QString> verdict =
        localTrialEvidence(recordPath(), asShown(m_tail)).and_then([&](const QList<Usage>& usages) {
            return m_planner.addEvidence(usages).transform([&] { return verdictOn(usages.first()); });
        });
    m_status->setText(verdict ? *verdict : verdict.error().toString());
    emit runningChanged();
}

} // namespace jobfit::ui
