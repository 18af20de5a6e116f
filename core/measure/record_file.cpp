#include "core/measure/record_file.h"

#include "core/base/text_file.h"
#include "core/base/translation.h"

#include <QFileInfo>

namespace jobfit::measure {
namespace {

constexpr Duration spacing = millisecond * 500;
constexpr Percent newPeak{2};
constexpr int mostSamples = 1000;

} // namespace

RecordFile::RecordFile(const QString& path, record::Header header)
    : m_file(path), m_record{std::move(header), {}, {}} {}

Result<void> RecordFile::start() {
    if (m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        append(lineOf(m_record.header));
    else
        m_trouble = m_file.errorString();
    return state();
}

void RecordFile::add(const record::Sample& sample) {
    if (m_pending)
        absorb(*m_pending, m_written, sample);
    else
        m_pending = sample;
    if (sample.elapsed >= m_written + spacing || sample.ram > increasedBy(m_writtenRam, newPeak))
        flushSample();
}

void RecordFile::flushSample() {
    const std::optional<record::Sample> sample = std::exchange(m_pending, std::nullopt);
    if (!sample)
        return;
    m_record.samples << *sample;
    m_written = sample->elapsed;
    m_writtenRam = std::max(m_writtenRam, sample->ram);
    append(lineOf(*sample));
    if (m_record.samples.size() < mostSamples)
        return;
    m_record.samples = thinned(m_record.samples, mostSamples / 2);
    QByteArray text = lineOf(m_record.header);
    for (const record::Sample& kept : std::as_const(m_record.samples))
        text += lineOf(kept);
    // A device or a pipe cannot be replaced, and just gets every sample.
    if (QFileInfo(m_file).isFile() && writeTextFile(m_file.fileName(), QString::fromUtf8(text))) {
        m_file.close();
        m_trouble = m_file.open(QIODevice::Append | QIODevice::Unbuffered) ? QString() : m_file.errorString();
    }
}

void RecordFile::append(const QByteArray& line) {
    if (m_file.isOpen() && m_file.write(line) != line.size())
        m_trouble = m_file.errorString();
}

Result<void> RecordFile::finish(record::Ending ending) {
    flushSample();
    m_record.ending = ending;
    // With a gap in it, the record must not pass for a whole one.
    if (m_trouble.isEmpty())
        append(lineOf(ending));
    m_file.close();
    return state();
}

Result<void> RecordFile::state() const {
    if (m_trouble.isEmpty())
        return {};
    return failure({Tr::tr("Cannot be written: %1.").arg(m_trouble), m_file.fileName()});
}

} // namespace jobfit::measure
