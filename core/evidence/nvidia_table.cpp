#include "core/evidence/fields.h"
#include "core/evidence/gpu_samples.h"
#include "core/evidence/reader.h"

#include <QRegularExpression>

namespace jobfit::evidence {
namespace {

/// nvidia-smi's boxed table. Its list of processes repeats the cards' memory, and has no `used / total`.
class NvidiaTableReader : public Reader {
public:
    using Reader::Reader;

    bool see(const Line& line) override {
        if (!line.text.contains('|'))
            return false;
        if (line.has(u"driver version")) {
            ++m_snapshots;
            m_row = 0;
            m_isInMig = false;
        } else if (line.has(u"mig devices")) {
            m_isInMig = true;
        } else if (line.has(u"insufficient perm")) {
            m_samples.noteHidden();
        } else if (line.has(u"mib /")) {
            takeMemory(line.lower.left(400).toString());
        }
        return false;
    }

    void finish() override { m_samples.handOver(findings(), m_snapshots > 1 ? Doubts() : Doubt::Snapshot); }

private:
    void takeMemory(const QString& text) {
        static const QRegularExpression memory(R"(\|\s*(\d+mib) /\s*(\d+mib)\s*\|)");
        // The second line of a MIG device, with no ids before it, is the BAR1 window.
        static const QRegularExpression slice(R"(^[^|]*\|\s*\d)");
        const QRegularExpressionMatch match = memory.match(text);
        if (!match.hasMatch() || (m_isInMig && !text.contains(slice)))
            return;
        if (m_isInMig && !std::exchange(m_hasSlices, true))
            m_samples = {};
        if (m_isInMig || !m_hasSlices)
            m_samples.add(QString::number(m_row), sizeIn(match.captured(1)), sizeIn(match.captured(2)), false);
        ++m_row;
    }

    GpuSamples m_samples;
    qint64 m_snapshots = 0;
    qint64 m_row = 0;
    bool m_isInMig = false;
    /// A card's own row then adds up its slices.
    bool m_hasSlices = false;
};

} // namespace

ReaderPointer nvidiaTableReader(Findings& findings) {
    return std::make_unique<NvidiaTableReader>(findings);
}

} // namespace jobfit::evidence
