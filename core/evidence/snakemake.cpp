#include "core/base/table.h"
#include "core/base/translation.h"
#include "core/evidence/fields.h"
#include "core/evidence/reader.h"

namespace jobfit::evidence {
namespace {

constexpr std::array knownColumns{"s",       "h:m:s", "max_rss", "max_vms",   "max_uss",
                                  "max_pss", "io_in", "io_out",  "mean_load", "cpu_time"};

/// Snakemake's benchmark files, a row for each repeat. Memory is in MiB, and `io_out` is traffic, not storage.
class SnakemakeReader : public Reader {
public:
    using Reader::Reader;

    bool see(const Line& line) override {
        std::optional<Table> table = line.has(u"rss") || line.has(u"h:m:s")
                                         ? Table::headedBy(line.raw.toString().toLower(), knownColumns, 2)
                                         : std::nullopt;
        if (!table || table->column({"s"}) < 0)
            return false;
        m_seconds = table->column({"s"});
        m_resident = table->column({"max_rss"});
        m_proportional = table->column({"max_pss"});
        m_load = table->column({"mean_load"});
        m_cpuTime = table->column({"cpu_time"});
        m_rule = table->column({"rule_name"});
        m_table = std::move(table);
        findings().complain(Tr::tr("The benchmark has no rows."), "snakemake --forcerun RULE");
        return true;
    }

    bool takeRow(QStringView raw) override {
        Table& row = *m_table;
        if (!row.split(raw) || !(numberIn(row[m_seconds]) || numberIn(row[m_resident])))
            return false;
        Observation run;
        run.elapsed = spanIn(row[m_seconds], second);
        if (!run.elapsed && !row.rowIsWhole()) {
            // It has lost its start, so its cells are under the wrong headings.
            findings().doubtAll(Doubt::RowsSkipped);
            return true;
        }
        run.cpuTime = spanIn(row[m_cpuTime], second);
        run.cpuPercent = numberIn(row[m_load]);
        run.ram = sizeIn(row[m_resident], mebibyte);
        run.doubts.setFlag(Doubt::RowsSkipped, !run.elapsed);
        // The proportional size counts a shared page once.
        const std::optional<Bytes> shared = sizeIn(row[m_proportional], mebibyte);
        run.doubts.setFlag(Doubt::ForksCounted, shared && run.ram > *shared * 3 / 2);
        findings().add(QLatin1String("Snakemake"), row[m_rule], run);
        return true;
    }

private:
    std::optional<Table> m_table;
    int m_seconds = -1;
    int m_resident = -1;
    int m_proportional = -1;
    int m_load = -1;
    int m_cpuTime = -1;
    int m_rule = -1;
};

} // namespace

ReaderPointer snakemakeReader(Findings& findings) {
    return std::make_unique<SnakemakeReader>(findings);
}

} // namespace jobfit::evidence
