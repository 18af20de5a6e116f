#include "core/measure/measurement.h"

#include "core/base/translation.h"
#include "core/measure/child.h"
#include "core/measure/record_file.h"
#include "core/measure/sampler.h"
#include "core/measure/surroundings.h"

#include <QElapsedTimer>
#include <QFileInfo>

#include <sys/prctl.h>
#include <sys/wait.h>

namespace jobfit::measure {
namespace {

constexpr double samplingShare = 0.003;
constexpr Duration shortestPause = millisecond * 80;
/// From being asked to end to being killed.
constexpr Duration grace = second * 5;
/// What the command leaves running is followed until it has rested this long, so that a daemon holds nothing up.
constexpr Duration rest = second * 2;
constexpr double restingCores = 0.1;

sigset_t handledSignals() {
    sigset_t handled;
    sigemptyset(&handled);
    for (const int signal : {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM})
        sigaddset(&handled, signal);
    return handled;
}

qint64 kernelKills() {
    return numberAfter(readProc("/proc/vmstat"), "oom_kill ").value_or(0);
}

/// Follows a command from its start until nothing of it is left to follow.
class Supervisor {
public:
    Supervisor(const Options& options, pid_t command, Sampler& sampler, RecordFile& file)
        : m_options(options), m_command(command), m_sampler(sampler), m_file(file) {
        m_clock.start();
    }

    Measurement follow() {
        while (!isOver()) {
            awaitSignal();
            collectChildren();
            if (m_options.limit && elapsed() >= *m_options.limit && !m_killTime) {
                m_reachedLimit = !m_status || m_lastWork == m_last.elapsed;
                endTree();
            }
            if (m_killTime && elapsed() >= *m_killTime)
                signalTree(SIGKILL);
            if (elapsed() >= m_nextSample && !isOver())
                sample();
        }
        collectChildren();
        record::Sample last = m_sampler.read(elapsed(), true);
        // The wait for a daemon to stir is no part of the run.
        if (!m_sampler.living().isEmpty())
            last.elapsed = m_lastWork;
        m_file.add(last);
        const Result<void> saved = m_file.finish(ending());
        return {m_file.contents(), *m_status, m_reachedLimit, saved};
    }

private:
    [[nodiscard]] Duration elapsed() const { return millisecond * (m_clock.elapsed() + 1); }

    bool isOver() {
        if (!m_status)
            return false;
        if (m_sampler.findLiving().isEmpty())
            return true;
        if (m_killTime)
            return elapsed() > *m_killTime + grace;
        const bool waits =
            *m_status == 0 && !m_wasInterrupted && (m_options.isPerNode || elapsed() < m_lastWork + rest);
        if (!waits && m_options.leavesNothing)
            endTree();
        return !waits && !m_options.leavesNothing;
    }

    void awaitSignal() {
        Duration wait = m_nextSample - elapsed();
        if (m_options.limit && !m_killTime)
            wait = std::min(wait, *m_options.limit - elapsed());
        wait = std::max(Duration(), m_killTime ? std::min(wait, shortestPause) : wait);
        const timespec timeout{wait.count() / 1000, wait.count() % 1000 * 1'000'000};
        const sigset_t handled = handledSignals();
        siginfo_t sender{};
        const int signal = sigtimedwait(&handled, &sender, &timeout);
        if (signal < 0 || signal == SIGCHLD)
            return;
        // In a job, USR1 is Slurm's warning to save and stop.
        const bool interrupts =
            signal == SIGTERM || signal == SIGINT || signal == SIGQUIT || (signal == SIGUSR1 && isInJob());
        m_wasInterrupted = m_wasInterrupted || interrupts;
        if (interrupts && m_options.leavesNothing)
            endTree();
        // The terminal's keys have reached the command already.
        else if (!m_status && (sender.si_code != SI_KERNEL || signal == SIGHUP))
            kill(m_command, signal);
    }

    void collectChildren() {
        int status = 0;
        rusage used{};
        for (pid_t pid = 0; (pid = wait4(-1, &status, WNOHANG, &used)) > 0;) {
            m_sampler.noteEnded(pid, used);
            if (pid == m_command) {
                m_status = status;
                m_lastWork = elapsed();
            }
        }
    }

    void sample() {
        const double start = threadSeconds();
        record::Sample now = m_sampler.read(elapsed(), false);
        const bool works =
            (now.cpuTime - m_last.cpuTime) / std::max(millisecond, now.elapsed - m_last.elapsed) > restingCores ||
            now.ram > m_last.ram + mebibyte;
        if (!m_status || works || m_options.isPerNode)
            m_lastWork = now.elapsed;
        m_last = now;
        now.elapsed = m_lastWork;
        m_file.add(now);
        // One dear reading, such as a walk over the pages, has its own budget and must not blind the next ones.
        const double cost = threadSeconds() - start;
        const Duration pause = secondsOf(std::min(cost, std::exchange(m_lastCost, cost)) / samplingShare);
        m_nextSample = elapsed() + std::max(shortestPause, pause);
    }

    void signalTree(int signal) {
        for (const pid_t pid : m_sampler.findLiving())
            kill(pid, signal);
    }

    void endTree() {
        if (m_killTime)
            return;
        m_killTime = elapsed() + grace;
        signalTree(SIGTERM);
        // A stopped process acts on it only once it goes on.
        signalTree(SIGCONT);
    }

    [[nodiscard]] record::Ending ending() const {
        const bool wasEnded =
            WIFSIGNALED(*m_status) &&
            (WTERMSIG(*m_status) == SIGTERM || WTERMSIG(*m_status) == SIGINT || WTERMSIG(*m_status) == SIGHUP);
        // Each segment of a requeued job is only a part of its work.
        if (m_reachedLimit || m_wasInterrupted || wasEnded || qEnvironmentVariableIntValue("SLURM_RESTART_COUNT") > 0)
            return record::Ending::CutShort;
        if (*m_status == 0)
            return record::Ending::Completed;
        const bool wasKilled =
            WIFSIGNALED(*m_status) ? WTERMSIG(*m_status) == SIGKILL : WEXITSTATUS(*m_status) == 128 + SIGKILL;
        return wasKilled && kernelKills() > m_kernelKills ? record::Ending::OutOfRam : record::Ending::Failed;
    }

    const Options& m_options;
    pid_t m_command;
    Sampler& m_sampler;
    RecordFile& m_file;
    QElapsedTimer m_clock;
    qint64 m_kernelKills = kernelKills();

    std::optional<int> m_status;
    std::optional<Duration> m_killTime;
    bool m_reachedLimit = false;
    bool m_wasInterrupted = false;
    record::Sample m_last;
    double m_lastCost = 0;
    Duration m_nextSample = millisecond * 10;
    Duration m_lastWork;
};

} // namespace

Result<Measurement> run(const Options& options) {
    record::Header header = describeSurroundings(options.isPerNode);
    header.program = QFileInfo(QFile::decodeName(options.command.first())).fileName();
    for (const QString& folder : options.folders) {
        if (const QFileInfo found(folder); !found.isDir() || !found.isReadable())
            return failure({Tr::tr("This is not a folder that can be read. Make it first."), folder});
        header.folders.append({QFileInfo(folder).canonicalFilePath(), mediumOf(folder)});
    }
    RecordFile file(options.recordPath, header);
    if (const Result<void> started = file.start(); !started)
        return failure(started.error());

    // Before any thread starts, so that none of them takes a signal.
    const sigset_t handled = handledSignals();
    sigset_t original;
    sigprocmask(SIG_BLOCK, &handled, &original);
    static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
    // Orphans then come to this process, and stay in its tree.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    Sampler sampler(header.folders, QFile::encodeName(QFileInfo(options.recordPath).canonicalFilePath()),
                    options.isPerNode);
    const std::optional<pid_t> command = startChild(options.command, original);
    if (!command)
        return failure(Tr::tr("No process can be started: %1.").arg(qt_error_string()));
    return Supervisor(options, *command, sampler, file).follow();
}

} // namespace jobfit::measure
