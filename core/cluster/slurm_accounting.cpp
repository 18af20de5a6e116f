#include "core/cluster/slurm_accounting.h"

namespace jobfit {
namespace {

using Cells = QList<QStringView>;
using slurm_text::listIn;

/// The columns that both formats have in the same place, and those that only a QOS has.
enum Column {
    MaxWall = 4,
    MaxTres,
    MaxTresPerNode,
    MaxTresMinutes,
    MaxJobs,
    MaxSubmit,
    GroupTres,
    GroupRunMinutes,
    GroupJobs,
    GroupSubmit,
    UserTres,
    AccountTres,
    AccountJobs,
    AccountSubmit,
    MinTres,
    LimitFactor
};

QList<Cells> rowsOf(QStringView text, qsizetype columns) {
    QList<Cells> rows;
    for (const QStringView line : text.tokenize(u'\n')) {
        if (const Cells cells = line.split('|'); cells.size() == columns)
            rows << cells;
    }
    return rows;
}

/// sacctmgr shortens what it can: `1.50T`, and `2K` for 2048 cores.
std::optional<double> amountIn(QStringView text) {
    const qsizetype power = text.isEmpty() ? 0 : QStringView(u"KMGTP").indexOf(text.back()) + 1;
    bool isNumber = false;
    const double number = text.chopped(power > 0 ? 1 : 0).toDouble(&isNumber);
    return isNumber && number >= 0 ? std::optional(std::ldexp(number, static_cast<int>(10 * power))) : std::nullopt;
}

/// A list such as `cpu=64,mem=500G,gres/gpu=4`.
struct Tres {
    std::optional<double> cores, nodes, gpus, megabytes;
    QMap<QString, double> gpusOfType;
};

class LimitsReader {
public:
    /// With `areShares`, its resources are percentages of the cluster's, which are left unchecked.
    explicit LimitsReader(const Cells& cells, bool areShares = false) : m_cells(cells), m_areShares(areShares) {}

    SlurmLimits read() {
        Limits& job = m_result.perJob;
        job = capsOf(MaxTres);
        job.time = slurm_text::timeLimitIn(m_cells[MaxWall]);
        const Tres node = tresIn(MaxTresPerNode);
        job.coresPerNode = whole(node.cores);
        job.gpusPerNode = whole(node.gpus);
        job.ram = sizeOf(node.megabytes);
        const Tres minutes = tresIn(MaxTresMinutes);
        job.coreTime = timeOf(minutes.cores);
        job.gpuTime = timeOf(minutes.gpus);
        m_result.hasOthers = m_result.hasOthers || minutes.nodes || minutes.megabytes || !minutes.gpusOfType.isEmpty();
        const Tres least = tresIn(MinTres);
        const auto aboveZero = [](std::optional<double> count) { return count > 0 ? whole(count) : std::nullopt; };
        job.leastCores = aboveZero(least.cores);
        job.leastNodes = aboveZero(least.nodes);
        job.leastGpus = aboveZero(least.gpus);

        m_result.perUser = runningCapsOf(UserTres, MaxJobs, MaxSubmit);
        m_result.perAccount = runningCapsOf(AccountTres, AccountJobs, AccountSubmit);
        m_result.group = runningCapsOf(GroupTres, GroupJobs, GroupSubmit);
        const Tres running = tresIn(GroupRunMinutes);
        m_result.group.coreTime = timeOf(running.cores);
        m_result.group.gpuTime = m_result.group.runningGpuTime = timeOf(running.gpus);
        return m_result;
    }

private:
    static std::optional<int> whole(std::optional<double> count) {
        constexpr double most = 1e6;
        return count && *count <= most ? std::optional(static_cast<int>(*count)) : std::nullopt;
    }

    static std::optional<Bytes> sizeOf(std::optional<double> megabytes) {
        return megabytes >= 1 && megabytes <= 1e9 ? std::optional(mebibyte * static_cast<qint64>(*megabytes))
                                                  : std::nullopt;
    }

    static std::optional<Duration> timeOf(std::optional<double> minutes) {
        return minutes && minutes <= 1e10 ? std::optional(minute * std::max<qint64>(1, static_cast<qint64>(*minutes)))
                                          : std::nullopt;
    }

    Tres tresIn(Column column) {
        Tres tres;
        if (m_areShares && column != MaxTresMinutes && column != GroupRunMinutes) {
            m_result.hasOthers = m_result.hasOthers || !m_cells.value(column).isEmpty();
            return tres;
        }
        for (const QString& entry : listIn(m_cells.value(column))) {
            const QString name = entry.section('=', 0, 0);
            const std::optional<double> amount = amountIn(entry.section('=', 1));
            if (name == u"cpu")
                tres.cores = amount;
            else if (name == u"node")
                tres.nodes = amount;
            else if (name == u"gres/gpu")
                tres.gpus = amount;
            else if (name == u"mem" && amount)
                tres.megabytes = entry.back().isDigit() ? *amount : *amount / static_cast<double>(mebibyte.count());
            else if (name.startsWith(u"gres/gpu:") && amount)
                tres.gpusOfType[name.section(':', 1).toLower()] = *amount;
            else
                m_result.hasOthers = true;
        }
        return tres;
    }

    Limits capsOf(Column column) {
        const Tres tres = tresIn(column);
        Limits limits;
        limits.cores = whole(tres.cores);
        limits.nodes = whole(tres.nodes);
        limits.gpus = whole(tres.gpus);
        limits.jobRam = sizeOf(tres.megabytes);
        for (auto type = tres.gpusOfType.begin(); type != tres.gpusOfType.end(); ++type) {
            if (const std::optional<int> count = whole(type.value()))
                limits.gpusOfType[type.key()] = *count;
        }
        return limits;
    }

    /// What all of someone's jobs may have together, one job may have too.
    Limits runningCapsOf(Column tres, Column jobs, Column submitted) {
        Limits limits = capsOf(tres);
        limits.runningCores = limits.cores;
        limits.runningGpus = limits.gpus > 0 ? limits.gpus : std::nullopt;
        limits.runningJobs = whole(amountIn(m_cells.value(jobs)));
        limits.arrayTasks = whole(amountIn(m_cells.value(submitted)));
        return limits;
    }

    const Cells& m_cells;
    bool m_areShares;
    SlurmLimits m_result;
};

} // namespace

QList<SlurmQos> readQosTable(QStringView text) {
    QList<SlurmQos> all;
    for (const Cells& cells : rowsOf(text, LimitFactor + 1))
        all.append({cells[0].toString(), listIn(cells[1]), listIn(cells[2]), amountIn(cells[3]).value_or(1),
                    amountIn(cells[LimitFactor]).value_or(1),
                    LimitsReader(cells, cells[1].contains(u"Relative")).read()});
    return all;
}

QList<SlurmAssociation> readAssociationTable(QStringView text) {
    QList<SlurmAssociation> all;
    for (const Cells& cells : rowsOf(text, GroupSubmit + 1))
        all.append({cells[0].toString(), cells[1].toString(), listIn(cells[2]), cells[3].toString(),
                    LimitsReader(cells).read()});
    return all;
}

QHash<QString, SlurmAccount> readAccountTable(QStringView text) {
    QHash<QString, SlurmAccount> accounts;
    for (const Cells& cells : rowsOf(text, GroupSubmit + 1)) {
        if (cells[2].isEmpty())
            accounts.insert(cells[0].toString(), {cells[1].toString(), LimitsReader(cells).read().group});
    }
    return accounts;
}

} // namespace jobfit
