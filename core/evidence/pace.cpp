#include "core/evidence/fields.h"
#include "core/evidence/reader.h"

namespace jobfit::evidence {
namespace {

/// PACE's epilog and pace-job-summary. Their `cput` is cores times wall time, so it says nothing of use.
class PaceReader : public Reader {
public:
    using Reader::Reader;

    bool see(const Line& line) override {
        const QStringView value = line.value;
        if (line.key == u"job id") {
            finish();
        } else if (line.key == u"job name") {
            m_name = value.toString();
        } else if (line.key == u"resources") {
            m_run.gpus = gpusIn(value);
            m_run.nodes = countIn(entryIn(value, u"node"));
            if (const std::optional<Bytes> total = sizeIn(entryIn(value, u"mem")))
                m_run.ramLimit = *total / m_run.nodes.value_or(1);
        } else if (line.key == u"rsrc used") {
            m_run.elapsed = clockIn(entryIn(value, u"walltime"));
            m_run.ram = sizeIn(entryIn(value, u"mem"));
            m_run.sampledBySlurm = true;
            m_run.doubts.setFlag(Doubt::OneTask, m_run.nodes > 1);
        } else if (line.key == u"exit code" && m_run.sampledBySlurm && value != u"0:0" && value != u"0") {
            // Slurm gives a job that it killed for its memory the signal 125. 0:0 can still be a time-out.
            m_run.outcome = value == u"0:125" ? Outcome::OutOfRam : Outcome::Stopped;
        }
        return false;
    }

    void finish() override {
        if (m_run.sampledBySlurm)
            findings().add(QLatin1String("PACE"), m_name, m_run);
        m_run = {};
    }

private:
    Observation m_run;
    QString m_name;
};

} // namespace

ReaderPointer paceReader(Findings& findings) {
    return std::make_unique<PaceReader>(findings);
}

} // namespace jobfit::evidence
