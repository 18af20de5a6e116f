#include "core/base/table.h"
#include "core/base/translation.h"
#include "core/evidence/fields.h"
#include "core/evidence/reader.h"
#include "core/evidence/slurm_job.h"

#include <QRegularExpression>

namespace jobfit::evidence {
namespace {

constexpr std::array knownColumns{"jobid",          "jobidraw",  "jobname",   "state",     "elapsed",
                                  "elapsedraw",     "totalcpu",  "usercpu",   "systemcpu", "cputime",
                                  "alloccpus",      "ncpus",     "nnodes",    "ntasks",    "reqmem",
                                  "maxrss",         "averss",    "maxvmsize", "alloctres", "tresusageinmax",
                                  "tresusageintot", "partition", "account",   "exitcode",  "timelimit",
                                  "user",           "start",     "end",       "nodelist"};

struct Columns {
    int id, name, state, start, elapsed, elapsedRaw, totalCpu, userCpu, systemCpu, cores, nodes, tasks, memory, maxRss,
        allocated, usedMost, usedTotal;

    explicit Columns(const Table& table)
        : id(table.column({"jobid", "jobidraw"})), name(table.column({"jobname"})), state(table.column({"state"})),
          start(table.column({"start"})), elapsed(table.column({"elapsed"})), elapsedRaw(table.column({"elapsedraw"})),
          totalCpu(table.column({"totalcpu"})), userCpu(table.column({"usercpu"})),
          systemCpu(table.column({"systemcpu"})), cores(table.column({"alloccpus", "ncpus"})),
          nodes(table.column({"nnodes", "allocnodes"})), tasks(table.column({"ntasks"})),
          memory(table.column({"reqmem"})), maxRss(table.column({"maxrss"})),
          allocated(table.column({"alloctres", "reqtres", "allocgres"})), usedMost(table.column({"tresusageinmax"})),
          usedTotal(table.column({"tresusageintot"})) {}

    [[nodiscard]] bool showUse() const { return std::max({elapsed, elapsedRaw, maxRss, usedMost, usedTotal}) >= 0; }
};

class SacctTableReader : public Reader {
public:
    using Reader::Reader;

    bool see(const Line& line) override {
        const bool mayHead = line.has(u"jobid") || line.has(u"rss") || line.has(u"elapsed");
        // A command that asks for these columns names them too.
        std::optional<Table> table = mayHead && !line.has(u"sacct ")
                                         ? Table::headedBy(line.raw.toString().toLower(), knownColumns, 2)
                                         : std::nullopt;
        // Snakemake's table has a max_rss too, and can have a jobid.
        if (!table || table->column({"h:m:s", "%cpu"}) >= 0) {
            static const QRegularExpression row(R"(^\d[\d_+]*(\.(batch|extern|\d+))?(\|.*\||\s.*\d\d:\d\d:\d\d))");
            if (!m_table && line.text.front().isDigit() && row.match(line.text.left(200).toString()).hasMatch())
                findings().complain(Tr::tr("It has no header row, so its columns are unknown."), sacctCommand());
            return false;
        }
        finish();
        m_columns.emplace(*table);
        m_table = std::move(table);
        m_hasRows = false;
        return true;
    }

    bool takeRow(QStringView raw) override {
        Table& table = *m_table;
        if (table.takeRule(raw))
            return true;
        if (!table.split(raw, m_columns->name)) {
            if (m_columns->id == 0 && !table.isSpaced() && isJobId(table[0]) && table[1].data() != nullptr)
                findings().doubtAll(Doubt::RowsSkipped);
            return false;
        }
        const QStringView id = table[m_columns->id];
        const SlurmRecord record = recordOf(table);
        if (m_columns->id >= 0 ? !isJobId(id) : !record.elapsed && !record.largestRam)
            return false;
        if (!std::exchange(m_hasRows, true))
            findings().noteJobId(id);

        const qsizetype dot = std::max(id.indexOf('.'), id.indexOf(','));
        const QStringView jobId = dot < 0 ? id : id.left(dot);
        // A spreadsheet turns the step 17.0 into 17, and a narrow column cuts the step off; but only steps have these.
        const bool isStep = dot >= 0 || record.tasks || record.largestRam || record.totalRam;
        const bool isSameJob =
            m_job && (jobId == m_jobId || (id.endsWith('+') && m_jobId.startsWith(jobId.chopped(dot < 0 ? 1 : 0))));
        if (!isStep || !isSameJob) {
            flush();
            // With the steps alone, a job's row is all there is to say of it.
            m_job.emplace(isStep && dot >= 0 ? std::nullopt : std::optional(record));
            m_jobId.resize(0);
            m_jobId += jobId;
            m_name.resize(0);
            m_name +=
                dot < 0 && !table[m_columns->name].isEmpty() ? table[m_columns->name] : jobId.left(numberEnd(jobId));
        }
        if (isStep) {
            const QStringView step = dot < 0 ? table[m_columns->name] : id.mid(dot + 1);
            m_job->addStep(record, !step.startsWith('b') && !step.startsWith(u"ex") && step != u"e+");
        }
        return true;
    }

    void finish() override {
        flush();
        if (!m_table)
            return;
        QString cause = Tr::tr("Its jobs have not used anything yet.");
        if (!m_columns->showUse())
            cause = Tr::tr("It shows what was allocated, but has none of the columns for what was used.");
        else if (!m_hasRows)
            cause = m_table->isSpaced() && !m_table->hasRule()
                        ? Tr::tr("Its columns cannot be told apart.")
                        : Tr::tr("It has a header but no jobs. Check the job's id.");
        findings().complain(cause, sacctCommand());
    }

private:
    static qsizetype numberEnd(QStringView id) {
        return std::ranges::find_if_not(id, [](QChar next) { return next.isDigit(); }) - id.begin();
    }

    static bool isJobId(QStringView id) {
        const qsizetype end = numberEnd(id);
        return end > 0 && (end == id.size() || QStringView(u"._+,").contains(id[end])) && !id.contains(' ');
    }

    [[nodiscard]] SlurmRecord recordOf(const Table& row) const {
        const Columns& at = *m_columns;
        const QStringView allocated = row[at.allocated];
        SlurmRecord record;
        record.outcome = outcomeOfState(row[at.state]);
        record.elapsed = at.elapsed >= 0 ? clockIn(row[at.elapsed]) : spanIn(row[at.elapsedRaw], second);
        record.cpuTime = clockIn(row[at.totalCpu]);
        if (const std::optional<Duration> user = clockIn(row[at.userCpu]); user && !record.cpuTime)
            record.cpuTime = *user + clockIn(row[at.systemCpu]).value_or(Duration());
        record.cores = countIn(at.cores >= 0 ? row[at.cores] : entryIn(allocated, u"cpu"));
        record.nodes = countIn(at.nodes >= 0 ? row[at.nodes] : entryIn(allocated, u"node"));
        record.tasks = countIn(row[at.tasks]);
        record.start = momentIn(row[at.start]);
        record.gpus = gpusIn(allocated);
        record.largestRam =
            sizeIn(row[at.maxRss].isEmpty() || row[at.maxRss].endsWith('+') ? entryIn(row[at.usedMost], u"mem")
                                                                            : row[at.maxRss]);
        record.totalRam = sizeIn(entryIn(row[at.usedTotal], u"mem"));
        record.largestVram = sizeIn(entryIn(row[at.usedMost], u"gres/gpumem"));
        record.totalVram = sizeIn(entryIn(row[at.usedTotal], u"gres/gpumem"));

        // ReqMem is from before Slurm rounds up to whole cores or nodes. Before 21.08 it ends in c or n, for each of
        // those.
        const QStringView asked = row[at.memory];
        if (const std::optional<Bytes> given =
                allocated.endsWith('+') ? std::nullopt : sizeIn(entryIn(allocated, u"mem"), mebibyte))
            record.memory = given;
        else if (asked.endsWith('n'))
            record.memoryPerNode = sizeIn(asked.chopped(1), mebibyte);
        else if (const std::optional<Bytes> each =
                     asked.endsWith('c') ? sizeIn(asked.chopped(1), mebibyte) : std::nullopt;
                 each && record.cores)
            record.memory = *each * *record.cores;
        else
            record.memory = sizeIn(asked, mebibyte);
        return record;
    }

    void flush() {
        if (m_job && m_columns->showUse())
            findings().add(QLatin1String("sacct"), m_name, m_job->observation());
        m_job.reset();
    }

    std::optional<Table> m_table;
    std::optional<Columns> m_columns;
    bool m_hasRows = false;
    std::optional<SlurmJob> m_job;
    QString m_jobId;
    QString m_name;
};

} // namespace

ReaderPointer sacctTableReader(Findings& findings) {
    return std::make_unique<SacctTableReader>(findings);
}

} // namespace jobfit::evidence
