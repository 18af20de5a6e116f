#include "core/measure/page_sharing.h"

namespace jobfit::measure {
namespace {

constexpr double walkingShare = 0.002;
constexpr double tolerance = 0.02;
constexpr Bytes trifle = mebibyte * 8;
/// A walk waits this long for the doubt to stop growing, as the next may be far off.
constexpr Duration patience = second * 3;

Bytes excess(Bytes amount, Bytes other) {
    return std::max(Bytes(), amount - other);
}

Bytes mappedBy(const Process& process) {
    return process.anonymous + process.shared;
}

} // namespace

void PageSharing::update(const QList<Process>& processes, Duration elapsed) {
    follow(processes);
    addUp(processes);
    const Bytes doubted = doubt(processes);
    const bool isSteady = doubted <= std::exchange(m_lastDoubt, doubted) + trifle / 8;
    if (doubted < trifle || doubted / (m_anonymous + m_sharedMemory + trifle) < tolerance) {
        m_lastCertain = elapsed;
    } else if (elapsed >= m_nextWalk && (isSteady || elapsed > m_lastCertain + patience)) {
        const double start = threadSeconds();
        walk(processes);
        addUp(processes);
        m_nextWalk = elapsed + secondsOf((threadSeconds() - start) / walkingShare);
        m_lastCertain = elapsed;
    }
}

Bytes PageSharing::own(const Process& process) const {
    return excess(process.anonymous, m_accounts.value(process.pid).common);
}

void PageSharing::follow(const QList<Process>& processes) {
    const QHash<pid_t, Account> before = std::exchange(m_accounts, {});
    QHash<pid_t, const Process*> byPid;
    for (const Process& process : processes) {
        byPid[process.pid] = &process;
        const auto known = before.find(process.pid);
        if (known == before.end() || known->isFork != process.isFork) {
            open(process, byPid.value(process.parent));
            continue;
        }
        Account& account = m_accounts[process.pid] = *known;
        account.common = std::min(account.common, process.anonymous);
        account.part = std::min(account.part, account.common);
        account.sharedMemoryPart = std::min(account.sharedMemoryPart, process.shared);
    }
}

void PageSharing::open(const Process& process, const Process* parent) {
    Account account{process.isFork, {}, {}, {}, process.faults, mappedBy(process), {}};
    if (process.isFork) {
        // A fork's faults count from its birth, and each has given it a page of its own at least.
        account.common = parent != nullptr ? std::min(process.anonymous, parent->anonymous)
                                           : excess(process.anonymous, pageSize() * process.faults);
        account.faults = 0;
        account.mapped = account.common;
        if (parent != nullptr) {
            Account& giver = m_accounts[parent->pid];
            giver.part = giver.part + excess(account.common, giver.common);
            giver.common = std::max(giver.common, account.common);
        } else {
            // With no parent to compare, only a walk can tell.
            account.faults = -account.common.covering(pageSize());
        }
    }
    m_accounts[process.pid] = account;
}

void PageSharing::addUp(const QList<Process>& processes) {
    Bytes owned;
    Bytes parts;
    Bytes mostCommon;
    Bytes sharedParts;
    Bytes mostShared;
    for (const Process& process : processes) {
        const Account& account = m_accounts[process.pid];
        owned = owned + own(process);
        parts = parts + account.part;
        mostCommon = std::max(mostCommon, account.common);
        sharedParts = sharedParts + account.sharedMemoryPart;
        mostShared = std::max(mostShared, process.shared);
    }
    // The parts of those that have gone fall to the rest, so there is at least what any one has.
    m_anonymous = owned + std::max(parts, mostCommon);
    m_sharedMemory = std::max(sharedParts, mostShared);
}

Bytes PageSharing::doubt(const QList<Process>& processes) const {
    Bytes copied;
    Bytes newlyShared;
    Bytes shared;
    Bytes anonymous;
    for (const Process& process : processes) {
        const Account account = m_accounts.value(process.pid);
        // A fault that added no page may have copied a common one.
        const Bytes idle =
            excess(pageSize() * (process.faults - account.faults), excess(mappedBy(process), account.mapped));
        copied = copied + std::min(idle, account.common);
        newlyShared = newlyShared + excess(process.shared, account.sharedMemory);
        shared = shared + process.shared;
        anonymous = anonymous + process.anonymous;
    }
    // Nothing can be hidden but what has been counted once for several.
    return std::min(copied, excess(anonymous, m_anonymous)) + std::min(newlyShared, excess(shared, m_sharedMemory));
}

void PageSharing::walk(const QList<Process>& processes) {
    QHash<pid_t, Account> found = m_accounts;
    for (const Process& process : processes) {
        Account& account = found[process.pid];
        if (account.common.isZero() && process.shared.isZero())
            continue;
        const QByteArray pages = readProc(procPath(process.pid, "smaps_rollup"));
        if (pages.isEmpty())
            continue;
        // Before Linux 5.3 the proportional size is not split by kind.
        const bool isSplit = numberAfter(pages, "Pss_Anon:").has_value();
        const Bytes whole = sizeAfter(pages, "Pss:");
        const Bytes resident = isSplit ? sizeAfter(pages, "Pss_Anon:") : std::min(whole, process.anonymous);
        const Bytes part = std::min(process.anonymous, resident + sizeAfter(pages, "SwapPss:"));
        const Bytes owned = std::min(part, excess(sizeAfter(pages, "Private_Dirty:"), process.shared + process.files));
        const Bytes sharedPart = isSplit ? sizeAfter(pages, "Pss_Shmem:") : whole - resident;
        account = {process.isFork, process.anonymous - owned, part - owned,  std::min(sharedPart, process.shared),
                   process.faults, mappedBy(process),         process.shared};
    }
    // What a process gave up during the walk has been counted again for those after it.
    const auto hasKept = [](const Process& before) {
        const std::optional<Process> now = readProcess(before.pid, &before);
        return (now ? mappedBy(*now) : Bytes()) + trifle >= mappedBy(before);
    };
    if (std::ranges::all_of(processes, hasKept))
        m_accounts = found;
}

} // namespace jobfit::measure
