#pragma once

#include "core/base/error.h"
#include "core/evidence/record.h"

#include <QFile>

namespace jobfit::measure {

/// Writes a record as it grows, so that it is readable whenever the writer is killed, and thins it so that it stays
/// small.
class RecordFile {
public:
    RecordFile(const QString& path, record::Header header);

    Result<void> start();
    /// Samples close together become one, unless they show a new peak of RAM, which may be the last thing to happen.
    void add(const record::Sample& sample);
    /// An error if anything could not be written.
    Result<void> finish(record::Ending ending);

    [[nodiscard]] const record::Record& contents() const { return m_record; }

private:
    void flushSample();
    void append(const QByteArray& line);
    [[nodiscard]] Result<void> state() const;

    QFile m_file;
    record::Record m_record;
    std::optional<record::Sample> m_pending;
    Duration m_written;
    Bytes m_writtenRam;
    QString m_trouble;
};

} // namespace jobfit::measure
