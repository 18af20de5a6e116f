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

/// jobfit's own records.
class RecordReader : public Reader {
public:
    using Reader::Reader;

    bool see(const Line& line) override {
        const QJsonObject header =
            line.text.startsWith('{') && line.text.contains(record::formatKey) ? objectIn(line.text) : QJsonObject();
        if (!header.contains(record::formatKey))
            return false;
        finish();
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
            finish();
        else if (line.isEmpty())
            findings().doubtAll(Doubt::RowsSkipped);
        return !m_record;
    }

    void finish() override {
        if (const std::optional<record::Record> read = std::exchange(m_record, std::nullopt))
            findings().add(QLatin1String("measure"), read->header.program, record::observationOf(*read));
    }

private:
    std::optional<record::Record> m_record;
};

} // namespace

ReaderPointer recordReader(Findings& findings) {
    return std::make_unique<RecordReader>(findings);
}

} // namespace jobfit::evidence
