#include "core/base/translation.h"
#include "core/evidence/reader.h"
#include "core/evidence/record_usage.h"

#include <QJsonDocument>

namespace jobfit::evidence {
namespace {

/// Twice what `measure` lets a record hold.
constexpr int mostSamples = 2000;

QJsonObject objectIn(QStringView text) {
    return QJsonDocument::fromJson(text.toUtf8()).object();
}

/// The records of one run: a single one, or one for each node of a step.
class Step {
public:
    explicit Step(const record::Record& first)
        : m_header(first.header), m_run(record::observationOf(first)), m_tasks(first.header.tasksHere.value_or(1)) {}

    [[nodiscard]] bool lacks(const record::Header& header) const {
        return !isWhole() && header.program == m_header.program && header.nodes == m_header.nodes &&
               header.tasks == m_header.tasks;
    }

    void add(const record::Record& node) {
        const Observation other = record::observationOf(node);
        const qint64 tasks = node.header.tasksHere.value_or(1);
        // Each node's figure is already scaled to all the tasks.
        if (m_run.sustainedCores && other.sustainedCores)
            m_run.sustainedCores =
                (*m_run.sustainedCores * m_tasks + *other.sustainedCores * tasks) / (m_tasks + tasks);
        else if (other.sustainedCores)
            m_run.sustainedCores = other.sustainedCores;
        if (other.ram > m_run.ram) {
            m_run.ram = other.ram;
            m_run.history[Resource::Ram] = other.history[Resource::Ram];
        }
        if (other.vram > m_run.vram) {
            m_run.vram = other.vram;
            m_run.vramCapacity = other.vramCapacity;
            m_run.history[Resource::Vram] = other.history[Resource::Vram];
        }
        m_run.summedRam = std::max(m_run.summedRam, other.summedRam);
        m_run.storage = std::max(m_run.storage, other.storage);
        m_run.elapsed = std::max(m_run.elapsed, other.elapsed);
        m_run.gpus = std::max(m_run.gpus, other.gpus);
        m_run.doubts |= other.doubts;
        if (m_run.outcome != Outcome::OutOfRam && other.outcome != Outcome::Completed)
            m_run.outcome = other.outcome.value_or(Outcome::Stopped);
        m_tasks += tasks;
        ++m_nodes;
    }

    void handOver(Findings& findings) {
        // The fullest node may be one that is missing.
        m_run.ramIsBound = m_run.vramIsBound = !isWhole();
        findings.add(QLatin1String("measure"), m_header.program, m_run);
    }

private:
    [[nodiscard]] bool isWhole() const { return m_nodes >= m_header.nodes.value_or(1); }

    record::Header m_header;
    Observation m_run;
    qint64 m_tasks;
    int m_nodes = 1;
};

/// jobfit's own records.
class RecordReader : public Reader {
public:
    using Reader::Reader;

    bool see(const Line& line) override {
        const QJsonObject header =
            line.text.startsWith('{') && line.text.contains(record::formatKey) ? objectIn(line.text) : QJsonObject();
        if (!header.contains(record::formatKey))
            return false;
        finishRecord();
        if (header[record::formatKey].toInt() != record::format) {
            findings().complain(Tr::tr("This record is from a newer jobfit."), "jobfit-cli measure -- COMMAND");
            return false;
        }
        findings().complain(Tr::tr("The record ends before its first sample."), "jobfit-cli measure -- COMMAND");
        m_record = {record::headerIn(header), {}, {}};
        return true;
    }

    bool takeRow(QStringView raw) override {
        if (!m_record || !raw.trimmed().startsWith('{'))
            return false;
        const QJsonObject line = objectIn(raw);
        if (const std::optional<record::Sample> sample = record::sampleIn(line)) {
            m_record->samples << *sample;
            if (m_record->samples.size() > mostSamples)
                m_record->samples = record::thinned(m_record->samples, mostSamples / 2);
            return true;
        }
        m_record->ending = record::endingIn(line);
        if (m_record->ending)
            finishRecord();
        else if (line.isEmpty())
            findings().doubtAll(Doubt::RowsSkipped);
        return !m_record;
    }

    void finish() override {
        finishRecord();
        if (m_step)
            m_step->handOver(findings());
    }

private:
    void finishRecord() {
        const std::optional<record::Record> read = std::exchange(m_record, std::nullopt);
        if (!read)
            return;
        if (m_step && m_step->lacks(read->header))
            return m_step->add(*read);
        if (m_step)
            m_step->handOver(findings());
        m_step.emplace(*read);
    }

    std::optional<Step> m_step;
    std::optional<record::Record> m_record;
};

} // namespace

ReaderPointer recordReader(Findings& findings) {
    return std::make_unique<RecordReader>(findings);
}

} // namespace jobfit::evidence
