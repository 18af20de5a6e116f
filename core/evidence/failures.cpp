#include "core/evidence/fields.h"
#include "core/evidence/reader.h"

#include <QRegularExpression>

namespace jobfit::evidence {
namespace {

/// Messages that say why a job died: slurmstepd's, and those of a full disk or a failed allocation.
class FailureReader : public Reader {
public:
    using Reader::Reader;

    bool see(const Line& line) override {
        static const std::initializer_list<std::pair<QStringView, Outcome>> messages{
            {u"oom_kill", Outcome::OutOfRam},
            {u"oom-kill", Outcome::OutOfRam},
            {u"memory limit", Outcome::OutOfRam},
            {u"due to time limit", Outcome::OutOfTime},
            {u"no space left on device", Outcome::OutOfStorage},
            {u"disk quota exceeded", Outcome::OutOfStorage},
            {u"cuda error: out of memory", Outcome::OutOfVram},
            {u"cublas_status_alloc_failed", Outcome::OutOfVram},
            {u" cancelled at ", Outcome::Stopped}};
        for (const auto& [words, outcome] : messages) {
            if (line.has(words) && (words != u"memory limit" || line.has(u"exceeded"))) {
                findings().report(outcome);
                takeDetails(line.lower.left(1000).toString());
                break;
            }
        }
        return false;
    }

private:
    void takeDetails(const QString& text) {
        static const QRegularExpression job(R"((?:stepid=|step |job )(\d+))");
        static const QRegularExpression amounts(R"(exceeded memory limit \((\d+) > (\d+)\))");
        findings().noteJobId(job.match(text).capturedView(1));
        const QRegularExpressionMatch match = amounts.match(text);
        const std::optional<Bytes> used = sizeIn(match.capturedView(1));
        const std::optional<Bytes> limit = sizeIn(match.capturedView(2));
        if (!used || !limit)
            return;
        // The numbers are KiB up to Slurm 17.11, and bytes since. In bytes, a limit is whole megabytes and the use is
        // whole pages; and as KiB, 2^30 would be a terabyte.
        const bool looksLikeBytes =
            limit->roundedDown(mebibyte) == *limit && used->roundedDown(kibibyte) == *used && *limit > mebibyte * 32;
        const bool isBytes = text.contains("stepid=") || *limit >= gibibyte || looksLikeBytes;
        Observation run;
        run.ram = *used * (isBytes ? 1 : kibibyte.count());
        run.outcome = Outcome::OutOfRam;
        findings().add(QLatin1String("slurmstepd"), {}, run);
    }
};

} // namespace

ReaderPointer failureReader(Findings& findings) {
    return std::make_unique<FailureReader>(findings);
}

} // namespace jobfit::evidence
