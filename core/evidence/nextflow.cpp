#include "core/base/table.h"
#include "core/base/translation.h"
#include "core/evidence/fields.h"
#include "core/evidence/reader.h"

namespace jobfit::evidence {
namespace {

constexpr std::array knownColumns{"task_id",  "native_id", "realtime", "duration", "%cpu",
                                  "peak_rss", "peak_vmem", "rchar",    "wchar"};

/// Nextflow's trace. Its `duration` includes queueing. A raw trace has bare milliseconds and bytes.
class NextflowReader : public Reader {
public:
    using Reader::Reader;

    bool see(const Line& line) override {
        const bool mayHead = line.has(u"realtime") || line.has(u"rss") || line.has(u"task_id");
        std::optional<Table> table =
            mayHead ? Table::headedBy(line.raw.toString().toLower(), knownColumns, 2) : std::nullopt;
        if (!table)
            return false;
        m_name = table->column({"process", "name"});
        m_status = table->column({"status"});
        m_exit = table->column({"exit"});
        m_time = table->column({"realtime"});
        m_load = table->column({"%cpu"});
        m_ram = table->column({"peak_rss", "rss"});
        m_cores = table->column({"cpus"});
        m_limit = table->column({"memory"});
        m_table = std::move(table);
        findings().complain(Tr::tr("The trace has no task with a realtime, %cpu or peak_rss."),
                            "nextflow run PIPELINE -with-trace");
        return true;
    }

    bool takeRow(QStringView raw) override {
        Table& row = *m_table;
        if (!row.split(raw))
            return false;
        Observation run;
        run.elapsed = spanIn(row[m_time], millisecond);
        run.cpuPercent = numberIn(row[m_load]);
        run.ram = sizeIn(row[m_ram]);
        run.allocatedCores = countIn(row[m_cores]);
        run.ramLimit = sizeIn(row[m_limit]);
        run.outcome = outcomeOfState(row[m_status]);
        if (!run.elapsed && !run.ram && !run.cpuPercent)
            return false;
        // SIGKILL, which is how a memory limit ends a task.
        if (run.outcome == Outcome::Stopped && row[m_exit] == u"137")
            run.outcome = Outcome::OutOfRam;
        findings().add(QLatin1String("Nextflow"), between(row[m_name], {}, u" ("), run);
        return true;
    }

private:
    std::optional<Table> m_table;
    int m_name = -1;
    int m_status = -1;
    int m_exit = -1;
    int m_time = -1;
    int m_load = -1;
    int m_ram = -1;
    int m_cores = -1;
    int m_limit = -1;
};

} // namespace

ReaderPointer nextflowReader(Findings& findings) {
    return std::make_unique<NextflowReader>(findings);
}

} // namespace jobfit::evidence
