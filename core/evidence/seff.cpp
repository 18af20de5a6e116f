#include "core/base/translation.h"
#include "core/evidence/fields.h"
#include "core/evidence/reader.h"

namespace jobfit::evidence {
namespace {

class SeffReader : public Reader {
public:
    using Reader::Reader;

    bool see(const Line& line) override {
        const QStringView key = line.key;
        const QStringView value = line.value;
        if (key == u"job id") {
            finish();
            findings().noteJobId(value);
            m_name = value.toString();
        } else if (key == u"array job id") {
            m_name = value.left(value.indexOf('_')).toString();
        } else if (key == u"state") {
            m_run.outcome = outcomeOfState(value);
        } else if (key == u"nodes") {
            m_run.nodes = countIn(value);
        } else if (key == u"cores" || key == u"cores per node") {
            m_coresPerNode = countIn(value);
        } else if (key == u"cpu utilized") {
            m_run.cpuTime = clockIn(value);
        } else if (key == u"job wall-clock time") {
            m_run.elapsed = clockIn(value);
            m_isSeff = true;
        } else if (key == u"memory utilized") {
            m_run.ram = sizeIn(between(value, {}, u"("));
            m_isSeff = true;
        } else if (key == u"memory efficiency") {
            m_run.ramLimit = sizeIn(between(value, u" of ", u"("));
        } else if (line.has(u"efficiency not available")) {
            findings().complain(Tr::tr("The job has not started yet."), "seff JOBID");
        }
        return false;
    }

    void finish() override {
        if (std::exchange(m_isSeff, false)) {
            // seff's memory is the whole job's.
            const int nodes = m_run.nodes.value_or(1);
            for (std::optional<Bytes>* size : {&m_run.ram, &m_run.ramLimit}) {
                if (*size)
                    *size = **size / nodes;
            }
            m_run.allocatedCores = countIn(QString::number(qint64{nodes} * m_coresPerNode.value_or(0)));
            m_run.sampledBySlurm = true;
            m_run.doubts.setFlag(Doubt::NodesSummed, nodes > 1 && m_run.ram);
            findings().add(QLatin1String("seff"), m_name, m_run);
        }
        m_run = {};
        m_coresPerNode.reset();
    }

private:
    Observation m_run;
    std::optional<int> m_coresPerNode;
    QString m_name;
    /// Other formats have some of these keys too.
    bool m_isSeff = false;
};

} // namespace

ReaderPointer seffReader(Findings& findings) {
    return std::make_unique<SeffReader>(findings);
}

} // namespace jobfit::evidence
