#include "core/base/table.h"
#include "core/base/translation.h"
#include "core/evidence/fields.h"
#include "core/evidence/gpu_samples.h"
#include "core/evidence/reader.h"

#include <QRegularExpression>

namespace jobfit::evidence {
namespace {

constexpr std::array queryColumns{"memory.used",     "memory.free",     "memory.total",      "used_memory",
                                  "used_gpu_memory", "utilization.gpu", "utilization.memory"};
/// dmon's `mem` is bandwidth. Its memory is `fb`, labelled MB and counted in MiB.
constexpr std::array dmonColumns{"gpu", "sm", "mem", "fb", "bar1", "pwr", "gtemp", "enc", "dec"};

/// nvidia-smi's rows of samples: --query-gpu as CSV, and dmon.
class NvidiaSamplesReader : public Reader {
public:
    using Reader::Reader;

    bool see(const Line& line) override {
        std::optional<Table> table;
        if ((line.has(u"memory.") || line.has(u"used_") || line.has(u"utilization.")) && !line.has(u"--query"))
            table = Table::headedBy(line.raw.toString().toLower(), queryColumns, 1);
        else if (line.lower.left(2).contains('#') && line.has(u"gpu"))
            table = Table::headedBy(line.lower.toString().remove('#'), dmonColumns, 2);
        if (!table) {
            static const QRegularExpression row(R"(^[^,;]+([,;] ?[\d.]+( ?(%|MiB|W))?){2,}$)");
            if (!m_table && line.text.front().isDigit() && line.text.size() < 200 &&
                row.match(line.text.toString()).hasMatch())
                findings().complain(Tr::tr("It has no header row, so its columns are unknown."), nvidiaSmiCommand());
            return false;
        }
        m_gpu = table->column({"index", "uuid", "gpu_uuid", "pci.bus_id", "gpu_bus_id", "serial", "gpu"});
        m_used = table->column({"memory.used", "used_memory", "used_gpu_memory", "fb"});
        m_process = m_gpu >= 0 ? table->column({"pid"}) : -1;
        m_time = table->column({"timestamp"});
        m_total = table->column({"memory.total"});
        m_free = table->column({"memory.free"});
        m_busy = table->column({"utilization.gpu", "sm"});
        m_table = std::move(table);
        return true;
    }

    bool takeRow(QStringView raw) override {
        Table& row = *m_table;
        if (!row.split(raw))
            return false;
        const auto isValue = [&](int column) { return !row[column].isEmpty() && row[column].front().isDigit(); };
        const bool isHidden = row[m_used].startsWith('[') || row[m_used] == u"N/A";
        if (!isHidden && !isValue(m_used) && !isValue(m_free) && !isValue(m_busy))
            return false;
        // A lone column has nothing else to tell its rows from a log's numbers.
        if (m_used >= 0 && isValue(m_used) && !sizeIn(row[m_used]) && !row[m_used].startsWith('0'))
            return false;
        if (isHidden)
            m_samples.noteHidden();
        const std::optional<Bytes> total = sizeIn(row[m_total], mebibyte);
        std::optional<Bytes> used = sizeIn(row[m_used], mebibyte);
        if (m_used < 0 && total && isValue(m_free)) {
            // That includes what the driver reserves, which on an idle card is most of a gigabyte.
            const Bytes taken = *total - sizeIn(row[m_free], mebibyte).value_or(Bytes());
            used = taken > gibibyte ? taken : Bytes();
        }
        // The rows of one round differ in their milliseconds.
        if (const QString moment = m_process >= 0 ? between(row[m_time], {}, u".").toString() : QString();
            std::exchange(m_moment, moment) != moment)
            endMoment();
        if (m_process >= 0 && used)
            addProcess(row[m_gpu].toString(), row[m_process].toString(), *used);
        m_samples.add(row[m_gpu], used, total, numberIn(row[m_busy]).has_value());
        return true;
    }

    void finish() override {
        endMoment();
        m_samples.handOver(findings(), {});
    }

private:
    using Holders = QList<std::pair<QString, Bytes>>;

    static Bytes sumOf(const Holders& holders) {
        Bytes sum;
        for (const auto& holder : holders)
            sum = sum + holder.second;
        return sum;
    }

    /// With no process listed twice, they were all there together.
    void endMoment() {
        for (auto card = m_holders.cbegin(); card != m_holders.cend() && !m_isLoop; ++card)
            m_samples.add(card.key(), sumOf(*card), {}, false);
        m_holders.clear();
        m_isLoop = false;
    }

    /// Those listed between two rows of one process were on the card with it.
    void addProcess(const QString& gpu, const QString& pid, Bytes used) {
        constexpr qsizetype most = 200;
        if (m_holders.size() >= most && !m_holders.contains(gpu))
            return;
        Holders& holders = m_holders[gpu];
        const qsizetype earlier = std::ranges::find(holders, pid, &Holders::value_type::first) - holders.begin();
        const bool isRepeated = earlier < holders.size();
        holders.remove(0, isRepeated ? earlier + 1 : holders.size() / most);
        holders.append({pid, used});
        m_isLoop = m_isLoop || isRepeated;
        if (isRepeated)
            m_samples.add(gpu, sumOf(holders), {}, false);
    }

    QHash<QString, Holders> m_holders;
    QString m_moment;
    bool m_isLoop = false;
    std::optional<Table> m_table;
    int m_gpu = -1;
    int m_used = -1;
    int m_process = -1;
    int m_time = -1;
    int m_total = -1;
    int m_free = -1;
    int m_busy = -1;
    GpuSamples m_samples;
};

} // namespace

ReaderPointer nvidiaSamplesReader(Findings& findings) {
    return std::make_unique<NvidiaSamplesReader>(findings);
}

} // namespace jobfit::evidence
