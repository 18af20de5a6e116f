#include "core/evidence/fields.h"
#include "core/evidence/reader.h"

namespace jobfit::evidence {
namespace {

/// Princeton's jobstats. Its totals hide the fullest node and GPU, so the figures come from the lines for each.
class JobstatsReader : public Reader {
public:
    using Reader::Reader;

    bool see(const Line& line) override {
        if (line.key == u"job id")
            finish();
        if (line.has(u" per node"))
            m_section = sectionOf(line.lower);
        else if (line.key.startsWith(u"total used") || line.lower == u"notes")
            m_section = Section::None;
        else if (m_section != Section::None && line.value.contains('/'))
            takeNodeLine(line.value);
        else
            takeHeadLine(line.key, line.value);
        return false;
    }

    void finish() override {
        if (std::exchange(m_isJobstats, false))
            findings().add(QLatin1String("jobstats"), m_name, m_run);
        m_run = {};
        m_section = Section::None;
    }

private:
    enum class Section { None, CpuTime, Ram, Vram };

    static Section sectionOf(QStringView heading) {
        if (heading.startsWith(u"cpu utilization per node"))
            return Section::CpuTime;
        if (heading.startsWith(u"cpu memory usage per node"))
            return Section::Ram;
        return heading.startsWith(u"gpu memory usage per node") ? Section::Vram : Section::None;
    }

    void takeHeadLine(QStringView key, QStringView value) {
        if (key == u"job name") {
            m_name = value.toString();
        } else if (key == u"state") {
            m_run.outcome = outcomeOfState(value);
        } else if (key == u"nodes") {
            m_run.nodes = countIn(value);
        } else if (key == u"cpu cores") {
            m_run.allocatedCores = countIn(value);
        } else if (key == u"gpus") {
            m_run.gpus = countIn(value);
        } else if (key == u"cpu memory") {
            if (const std::optional<Bytes> total = sizeIn(firstWord(value)))
                m_run.ramLimit = *total / m_run.nodes.value_or(1);
        } else if (key == u"run time") {
            m_run.elapsed = clockIn(firstWord(value));
            m_isJobstats = m_isJobstats || m_run.allocatedCores;
        }
    }

    void takeNodeLine(QStringView value) {
        const QStringView used = between(value, {}, u"/");
        const std::optional<Bytes> capacity = sizeIn(firstWord(between(value, u"/")));
        if (const std::optional<Duration> time = clockIn(used); time && m_section == Section::CpuTime) {
            m_run.cpuTime = m_run.cpuTime.value_or(Duration()) + *time;
        } else if (capacity && m_section == Section::Ram) {
            m_run.ram = std::max(m_run.ram, sizeIn(used));
        } else if (capacity && m_section == Section::Vram && sizeIn(used) > m_run.vram) {
            m_run.vram = sizeIn(used);
            m_run.vramCapacity = capacity;
        } else {
            return;
        }
        m_isJobstats = true;
    }

    Observation m_run;
    QString m_name;
    Section m_section = Section::None;
    bool m_isJobstats = false;
};

} // namespace

ReaderPointer jobstatsReader(Findings& findings) {
    return std::make_unique<JobstatsReader>(findings);
}

} // namespace jobfit::evidence
