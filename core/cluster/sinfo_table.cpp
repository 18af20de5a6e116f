#include "core/base/lookup.h"
#include "core/base/table.h"
#include "core/base/translation.h"
#include "core/cluster/hostlist.h"
#include "core/cluster/slurm_description.h"

#include <QRegularExpression>

namespace jobfit::slurm_text {
namespace {

constexpr std::array knownColumns{"partition", "nodes",     "cpus",           "memory",       "gres",
                                  "nodelist",  "hostnames", "avail",          "timelimit",    "tmp_disk",
                                  "s:c:t",     "state",     "nodes(a/i/o/t)", "cpus(a/i/o/t)"};

/// `64`, `32+`, or `191,000` from a spreadsheet.
std::optional<int> wholeIn(QStringView cell) {
    static const QRegularExpression marks(R"([,. ](?=\d{3}(\D|$))|\+$)");
    return parseSlurmCount(cell.toString().remove(marks));
}

/// The last figure of allocated/idle/other/total.
std::optional<int> totalIn(QStringView cell) {
    return wholeIn(cell.mid(cell.lastIndexOf('/') + 1));
}

/// sinfo prints each GPU entry with its count, unless the column is too narrow.
bool isCut(const QString& gres) {
    static const QRegularExpression typeAlone(R"((^|,)gpu:[^:,(]*[^:,(\d][^:,(]*$)");
    return gres.contains(typeAlone);
}

/// Takes the commas within brackets out of the way of a table's own.
QString withInnerCommasHidden(QStringView line) {
    QString text = line.toString();
    int depth = 0;
    for (QChar& next : text) {
        depth += next == '[' || next == '(' ? 1 : next == ']' || next == ')' ? -1 : 0;
        next = next == ',' && depth > 0 ? QChar::ObjectReplacementCharacter : next;
    }
    return text;
}

class SinfoReader {
public:
    Result<SlurmDescription> read(QStringView text) {
        int number = 0;
        for (const QStringView line : text.tokenize(u'\n')) {
            ++number;
            if (line.trimmed().startsWith(u"CLUSTER: ") && isAnotherCluster(line.trimmed().sliced(9).toString()))
                return failure({severalClusters(), {}, number});
            const bool mayHead = !line.contains(u"sinfo") && line.size() < 2000 &&
                                 std::ranges::none_of(line, [](QChar next) { return next.isDigit(); });
            if (std::optional<Table> table =
                    mayHead ? Table::headedBy(line.trimmed().toString().toLower(), knownColumns, 2) : std::nullopt) {
                m_table = std::move(table);
                m_lacksColumns = m_lacksColumns || !showsHardware();
            } else if (m_table && showsHardware()) {
                if (const Result<void> taken = takeRow(withInnerCommasHidden(line.trimmed())); !taken)
                    return failure({taken.error().message + ' ' + whatToRun(), {}, number});
            }
        }
        m_result.notes.removeDuplicates();
        if (!m_result.nodes.isEmpty())
            return m_result;
        if (m_lacksColumns)
            return failure(Tr::tr("This output of sinfo does not have both a CPUS and a MEMORY column.") + ' ' +
                           whatToRun());
        return failure(
            (m_table
                 ? Tr::tr("It describes no nodes.")
                 : Tr::tr(
                       "This is not a profile, a slurm.conf, or the output of scontrol or of sinfo with its header.")) +
            ' ' + whatToRun());
    }

private:
    static QString severalClusters() { return Tr::tr("It describes several clusters. Name one with sinfo -M."); }

    bool isAnotherCluster(const QString& name) {
        const QString before = std::exchange(m_cluster, name);
        return !before.isEmpty() && before != name;
    }

    [[nodiscard]] bool has(std::initializer_list<const char*> names) const { return m_table->column(names) >= 0; }
    [[nodiscard]] QString cell(std::initializer_list<const char*> names) const {
        return (*m_table)[m_table->column(names)].toString().replace(QChar::ObjectReplacementCharacter, ',');
    }
    [[nodiscard]] bool showsHardware() const { return has({"memory"}) && has({"cpus", "cpus(a/i/o/t)", "s:c:t"}); }

    [[nodiscard]] std::optional<int> countOfRow() const {
        if (has({"nodes", "nodes(a/i/o/t)"}))
            return totalIn(cell({"nodes", "nodes(a/i/o/t)"}));
        const QString both = cell({"nodes(a/i)"});
        return has({"nodes(a/i)"}) ? std::min(wholeIn(both.section('/', 0, 0)).value_or(0), 1'000'000) +
                                         std::min(totalIn(both).value_or(0), 1'000'000)
                                   : 1;
    }

    [[nodiscard]] std::optional<int> coresOf(int nodes) const {
        if (has({"cpus"}))
            return wholeIn(cell({"cpus"}));
        if (has({"cpus(a/i/o/t)"})) {
            const std::optional<int> total = totalIn(cell({"cpus(a/i/o/t)"}));
            return total ? std::optional(*total / nodes) : total;
        }
        int cores = 1;
        for (const QString& factor : cell({"s:c:t"}).split(':').mid(0, 3))
            cores *= std::min(wholeIn(factor).value_or(0), 1000);
        return cores;
    }

    Result<void> takeRow(const QString& line) {
        static const QRegularExpression figure(R"((^|[\s|,;"])\d+\+?($|[\s|,;"]))");
        static const QRegularExpression date(R"(\d\d:\d\d:\d\d \d{4}$)");
        if (!line.contains(figure) || line.contains(u"sinfo") || line.contains(date))
            return {};
        const bool fits = m_table->splitWithRest(
            line, {"reason", "nodelist", "gres", "avail_features", "features", "active_features"});
        // A sentence or a prompt that happens to have a number in it.
        if (!fits && line.count(figure) < 2)
            return {};
        const QString list = cell({"nodelist", "hostnames", "node_addr"});
        const std::optional<QStringList> names = expandHostlist(list == u"n/a" ? QString() : list);
        // A partition with no nodes, whose row may be short of cells.
        static const QRegularExpression nothing(R"((^|[\s|,;])0[\s|,;]+0($|[\s|,;]))");
        if (fits ? cell({"memory"}) == u"0" : line.contains(nothing))
            return {};
        if (fits && has({"cluster"}) && isAnotherCluster(cell({"cluster"})))
            return failure(severalClusters());
        SlurmNode node;
        node.count = countOfRow().value_or(0);
        const std::optional<int> cores = coresOf(std::max(1, node.count));
        const std::optional<int> megabytes = wholeIn(cell({"memory"}));
        const std::optional<QList<Gres>> gres = nodeGresIn(cell({"gres"}));
        if (!fits || !names || cores < 1 || megabytes < 1 || !gres || isCut(cell({"gres"})) || node.count < 1 ||
            node.count > mostDescribedNodes)
            return failure(
                Tr::tr("This row does not fit its header: sinfo may have cut its columns or run them together."));
        node.cores = std::min(*cores, mostCoresInNode);
        node.ram = mebibyte * *megabytes;
        node.isRamUncounted = megabytes == 1;
        node.gres = *gres;
        node.features = listIn(cell({"avail_features", "features", "active_features"}));
        if (const std::optional<int> disk = wholeIn(cell({"tmp_disk"})); disk > 0)
            node.disk = mebibyte * *disk;
        node.partitions = takePartition();
        noteDoubts(names->isEmpty());
        addNodes(node, *names);
        if (m_rows += std::max<qsizetype>(1, names->size());
            m_rows > mostDescribedNodes * 8 || m_result.nodes.size() > mostDescribedNodes)
            return failure(tooManyNodes());
        return {};
    }

    QStringList takePartition() {
        SlurmPartition partition;
        partition.name = cell({"partition"});
        partition.isDefault = partition.name.endsWith('*');
        partition.name.chop(partition.isDefault ? 1 : 0);
        partition.isOpen = !has({"avail"}) || cell({"avail"}).compare(u"up", Qt::CaseInsensitive) == 0;
        partition.limits.time = timeLimitIn(cell({"timelimit"}));

        if (partition.name.isEmpty() || m_result.partitions.size() >= mostPartitions)
            return {};
        if (findBy(m_result.partitions, &SlurmPartition::name, partition.name) == nullptr)
            m_result.partitions << partition;
        return {partition.name};
    }

    void noteDoubts(bool isUnnamed) {
        const auto note = [&](bool applies, auto text) {
            if (applies && m_result.notes.size() < 1000)
                m_result.notes << text();
        };
        note(!has({"gres"}), [] { return Tr::tr("The output has no GRES column, so it could not show any GPUs."); });
        note((cell({"cpus"}) + cell({"memory"})).contains('+'), [] {
            return Tr::tr("sinfo merged unlike nodes, and shows only the least that they have; sinfo -e parts them.");
        });
        note(has({"avail_fe"}), [] {
            return Tr::tr("sinfo -l cuts memory to six digits, so nodes of 1 TB or more have more than is shown.");
        });
        note(isUnnamed && m_result.partitions.size() > 1, [] {
            return Tr::tr("The output names no nodes, so one that is in several partitions is counted for each.");
        });
        note(m_result.nodes.isEmpty(),
             [] { return Tr::tr("sinfo does not show the cores and RAM that a node keeps for itself."); });
    }

    void addNodes(SlurmNode node, const QStringList& names) {
        if (names.isEmpty())
            m_result.nodes << node;
        node.count = 1;
        for (const QString& name : names) {
            const qsizetype index = m_index.value(name, m_result.nodes.size());
            node.name = name;
            if (index == m_result.nodes.size()) {
                m_index.insert(name, index);
                m_result.nodes << node;
                continue;
            }
            // A row shows the least of its nodes, so the larger of two figures is the nearer.
            SlurmNode& known = m_result.nodes[index];
            known.cores = std::max(known.cores, node.cores);
            known.ram = std::max(known.ram, node.ram);
            known.gres = known.gres.isEmpty() ? node.gres : known.gres;
            if (!node.partitions.isEmpty() && !known.partitions.contains(node.partitions.first()))
                known.partitions << node.partitions;
        }
    }

    std::optional<Table> m_table;
    QString m_cluster;
    bool m_lacksColumns = false;
    qsizetype m_rows = 0;
    QHash<QString, qsizetype> m_index;
    SlurmDescription m_result;
};

} // namespace

Result<SlurmDescription> readSinfo(const QString& text) {
    return SinfoReader().read(text);
}

} // namespace jobfit::slurm_text
