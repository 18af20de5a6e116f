#include "core/measure/process_tree.h"

#include <array>
#include <unistd.h>

namespace jobfit::measure {
namespace {

/// Fields of /proc/PID/stat, numbered as in proc(5).
enum Stat : std::size_t {
    Parent = 4,
    Flags = 9,
    MinorFaults = 10,
    ChildMinorFaults = 11,
    UserTime = 14,
    SystemTime = 15,
    ChildUserTime = 16,
    ChildSystemTime = 17,
    StartTime = 22,
    ResidentPages = 24
};
/// PF_FORKNOEXEC.
constexpr qint64 forkedWithoutExec = 0x40;

} // namespace

std::optional<Process> readProcess(pid_t pid, const Process* before) {
    QByteArray stat = readProc(procPath(pid, "stat"));
    // The name, in brackets, may hold anything. The state comes next.
    const qsizetype nameStart = stat.indexOf('(') + 1;
    const qsizetype nameEnd = stat.lastIndexOf(')');
    if (nameEnd < 0 || nameEnd + 3 >= stat.size())
        return std::nullopt;
    std::array<qint64, ResidentPages + 1> fields{};
    char* next = stat.data() + nameEnd + 3;
    for (std::size_t index = Parent; index < fields.size(); ++index)
        fields.at(index) = std::strtoll(next, &next, 10);

    Process process = before != nullptr ? *before : Process();
    process.pid = pid;
    process.parent = static_cast<pid_t>(fields[Parent]);
    process.startTick = fields[StartTime];
    process.name = stat.mid(nameStart, nameEnd - nameStart);
    process.hasEnded = stat.at(nameEnd + 2) == 'Z';
    process.isFork = (fields[Flags] & forkedWithoutExec) != 0;
    process.cpuTime = second *
                      (fields[UserTime] + fields[SystemTime] + fields[ChildUserTime] + fields[ChildSystemTime]) /
                      sysconf(_SC_CLK_TCK);
    process.faults = fields[MinorFaults];
    process.childFaults = fields[ChildMinorFaults];
    process.resident = pageSize() * fields[ResidentPages];
    if (before != nullptr && before->startTick != process.startTick)
        return std::nullopt;
    if (before == nullptr || before->faults != process.faults || before->resident != process.resident) {
        const QByteArray status = readProc(procPath(pid, "status"));
        process.highWater = sizeAfter(status, "VmHWM:");
        process.anonymous = sizeAfter(status, "RssAnon:") + sizeAfter(status, "VmSwap:");
        process.shared = sizeAfter(status, "RssShmem:");
        process.files = sizeAfter(status, "RssFile:");
    }
    return process;
}

void ProcessTree::refresh(bool isThorough) {
    QList<Process> current;
    for (const Process& before : std::as_const(m_processes)) {
        if (const std::optional<Process> process = readProcess(before.pid, &before))
            current << *process;
    }
    m_processes = current;
    // The last field is the newest process's id. Listing /proc is slow on a busy machine.
    const QByteArray load = readProc("/proc/loadavg");
    const QByteArray newest = load.mid(load.lastIndexOf(' '));
    if (std::exchange(m_newestPid, newest) != newest || isThorough)
        discover();
}

void ProcessTree::discover() {
    const QList<int> listed = numberedEntries("/proc");
    QSet<pid_t> members(m_roots.cbegin(), m_roots.cend());
    for (const Process& process : std::as_const(m_processes))
        members << process.pid;
    // No process has the id 0, which stands for the parent of the first.
    QSet<pid_t> strangers{0};
    QList<Process> fresh;
    for (const pid_t pid : listed) {
        if (m_strangers.contains(pid))
            strangers << pid;
        else if (const std::optional<Process> process = members.contains(pid) ? std::nullopt : readProcess(pid))
            fresh << *process;
    }
    std::ranges::stable_sort(fresh, {}, &Process::startTick);
    // One whose parent is neither has just lost it, and is looked at again next time.
    for (const Process& process : std::as_const(fresh)) {
        if (members.contains(process.parent)) {
            members << process.pid;
            m_processes << process;
        } else if (strangers.contains(process.parent)) {
            strangers << process.pid;
        }
    }
    m_strangers = strangers;
}

QList<pid_t> ProcessTree::living() const {
    QList<pid_t> pids;
    for (const Process& process : m_processes) {
        if (!process.hasEnded)
            pids << process.pid;
    }
    return pids;
}

} // namespace jobfit::measure
