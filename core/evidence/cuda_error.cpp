#include "core/evidence/fields.h"
#include "core/evidence/reader.h"

#include <QRegularExpression>

namespace jobfit::evidence {
namespace {

/// PyTorch's out-of-memory message, which a terminal or a mail may have wrapped over several lines.
class CudaErrorReader : public Reader {
public:
    using Reader::Reader;

    bool see(const Line& line) override {
        constexpr qsizetype longestMessage = 1500;
        const qsizetype start =
            std::max(line.lower.indexOf(u"cuda out of memory"), line.lower.indexOf(u"hip out of memory"));
        if (start >= 0)
            finish();
        if (start >= 0 || !m_message.isEmpty())
            m_message += line.lower.mid(std::max<qsizetype>(start, 0), longestMessage).toString() + ' ';
        if (m_message.size() >= longestMessage)
            finish();
        return false;
    }

    void finish() override {
        if (m_message.isEmpty())
            return;
        const QString message = std::exchange(m_message, {}).simplified();
        const auto size = [&](const char* before, const char* after) -> std::optional<Bytes> {
            static const QRegularExpression anySize(R"(\d[\d.]* ?(bytes|[kmgt]ib))");
            for (const QRegularExpressionMatch& match : anySize.globalMatch(message)) {
                if (QStringView(message).left(match.capturedStart()).endsWith(QLatin1String(before)) &&
                    QStringView(message).mid(match.capturedEnd()).startsWith(QLatin1String(after)))
                    return sizeIn(match.capturedView());
            }
            return std::nullopt;
        };
        const auto sum = [](std::optional<Bytes> first, std::optional<Bytes> more) {
            return first ? std::optional(*first + more.value_or(Bytes())) : std::nullopt;
        };
        const std::optional<Bytes> capacity =
            std::max({size("capacity of ", ""), size("capacty of ", ""), size("", " total capacity")});
        // Under WSL and some drivers, the process's own figure is absurd.
        std::optional<Bytes> held = size("this process has ", "");
        if (capacity && held > capacity)
            held.reset();
        // From 2.1, "reserved" leaves out what is allocated; before that it includes it; before 1.4 it is "cached".
        for (const std::optional<Bytes> other :
             {sum(size("", " is allocated by"), size("", " is reserved by")), size("", " reserved in total"),
              sum(size("", " already allocated"), size("", " cached"))})
            held = held ? held : other;

        Observation run;
        run.vram = sum(held, size("tried to allocate ", ""));
        run.outcome = Outcome::OutOfVram;
        const Bytes free = std::max(size("", " is free"), size("", " free")).value_or(Bytes());
        run.doubts.setFlag(Doubt::GpuShared, capacity && held && (*held + free) / *capacity < 0.75);
        findings().add(QLatin1String("PyTorch"), {}, run);
        findings().report(Outcome::OutOfVram);
    }

private:
    QString m_message;
};

} // namespace

ReaderPointer cudaErrorReader(Findings& findings) {
    return std::make_unique<CudaErrorReader>(findings);
}

} // namespace jobfit::evidence
