#pragma once

#include "core/evidence/findings.h"
#include "core/evidence/line.h"

#include <memory>

namespace jobfit::evidence {

/// Reads one format out of a stream of lines, wherever in the stream it stands.
class Reader {
public:
    explicit Reader(Findings& findings) : m_findings(findings) {}
    virtual ~Reader() = default;
    Q_DISABLE_COPY_MOVE(Reader)

    /// Looks at a line that no reader has taken as a row. True if a table of this reader's starts here.
    virtual bool see(const Line& line) = 0;
    /// Offered each line first, from the start of its table on. True if the line is one of its rows.
    virtual bool takeRow(QStringView /*raw*/) { return false; }
    /// Hands over whatever is still open.
    virtual void finish() {}

protected:
    [[nodiscard]] Findings& findings() const { return m_findings; }

private:
    Findings& m_findings;
};

using ReaderPointer = std::unique_ptr<Reader>;

ReaderPointer sacctTableReader(Findings& findings);
ReaderPointer sacctJsonReader(Findings& findings);
ReaderPointer seffReader(Findings& findings);
ReaderPointer jobstatsReader(Findings& findings);
ReaderPointer paceReader(Findings& findings);
ReaderPointer timeReader(Findings& findings);
ReaderPointer nvidiaTableReader(Findings& findings);
ReaderPointer nvidiaSamplesReader(Findings& findings);
ReaderPointer cudaErrorReader(Findings& findings);
ReaderPointer failureReader(Findings& findings);
ReaderPointer snakemakeReader(Findings& findings);
ReaderPointer nextflowReader(Findings& findings);
ReaderPointer duReader(Findings& findings);
ReaderPointer recordReader(Findings& findings);

} // namespace jobfit::evidence
