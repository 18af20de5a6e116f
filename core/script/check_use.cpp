#include "core/script/check_parts.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/script/script_patch.h"

namespace jobfit::check {
namespace {

/// Under half of a request is well below the band that a job should keep to, whatever the rounding.
constexpr int mostTimesOver = 2;

class UseCheck {
public:
    UseCheck(Subject& subject, const Sizing& sizing) : m_subject(subject), m_sizing(sizing) {}

    /// `right` is what jobfit would ask for, and `peak` is in the same terms.
    template <class Amount>
    void compare(Resource resource, const Need<Amount>& need, std::optional<Amount> asked, Amount peak, Amount right) {
        if (!need.value || need.peak.source == Source::Script || !asked)
            return;
        const bool isBound = need.peak.kind == FigureKind::LowerBound;
        const bool isTooLittle = *asked < right && (*asked < peak || (need.peak.ranOut && *asked <= peak));
        const bool isTooMuch =
            *asked > right && *asked > peak * mostTimesOver && !isBound && need.peak.kind != FigureKind::Guess;
        if (!isTooLittle && !isTooMuch)
            return;
        const QString used = isBound ? Tr::tr("at least %1").arg(displayText(peak)) : displayText(peak);
        const QList<TextEdit> edits = resizing(m_subject.header, resource, m_sizing, m_subject.context.cluster);
        m_subject.adopt({Severity::Warning,
                         isTooLittle ? "too-little" : "too-much",
                         Field::Script,
                         Tr::tr("%1: the script asks for %2, and the job uses %3.")
                             .arg(resourceTitle(resource), displayText(*asked), used),
                         isTooLittle ? Tr::tr("With too little, it crawls or is killed.")
                                     : Tr::tr("It waits longer, and keeps others waiting."),
                         {},
                         resource},
                        edits.isEmpty() ? QList<Fix>()
                                        : QList{editFix(Tr::tr("Ask for %1").arg(displayText(right)), edits)});
    }

private:
    Subject& m_subject;
    const Sizing& m_sizing;
};

} // namespace

void checkAgainstUse(Subject& subject, const Sizing& sizing, const NodeTier* tier) {
    const Request asked = requestOf(subject.header, tier);
    const Request& right = sizing.request;
    const Needs& needs = sizing.needs;
    UseCheck check(subject, sizing);
    // A reading of 1.1 cores does not make one core too few.
    const Cores busy = std::max(core, (needs.cores.peak.value.value_or(core) + core / 2).roundedDown(core));
    if (subject.header.find(SbatchOption::Exclusive) == nullptr &&
        subject.header.findAny({SbatchOption::Tasks, SbatchOption::CpusPerTask}) != nullptr)
        check.compare<Cores>(Resource::Cpu, needs.cores, core * asked.totalCores(), busy, core * right.totalCores());
    const Bytes ram = needs.ram.peak.value.value_or(Bytes());
    check.compare(Resource::Ram, needs.ram, asked.ram,
                  needs.ram.peak.scope == Scope::Job ? ram / asked.nodeCount() : ram, *right.ram);
    check.compare(Resource::Time, needs.time, asked.time, needs.time.peak.value.value_or(Duration()), *right.time);

    const std::optional<Bytes> vram = needs.vram.peak.value;
    if (vram && vram->isZero() != (asked.totalGpus() == 0) && subject.faultyLines.isEmpty()) {
        const bool isIdle = vram->isZero();
        if (isIdle && right.totalGpus() > 0)
            return;
        subject.adopt({Severity::Warning,
                       isIdle ? "too-much" : "too-little",
                       Field::Script,
                       isIdle ? Tr::tr("The job uses no GPU memory, so a GPU would sit idle.")
                              : Tr::tr("The job uses GPU memory, but asks for no GPU."),
                       isIdle ? Tr::tr("It waits longer, and keeps others waiting.")
                              : Tr::tr("Without asking, it cannot see one."),
                       {},
                       Resource::Vram},
                      {editFix(isIdle ? Tr::tr("Use no GPU") : Tr::tr("Use one GPU"),
                               resizing(subject.header, Resource::Vram, sizing, subject.context.cluster))});
    } else if (tier != nullptr && tier->gpus && vram > Bytes() && right.vram && tier->name != right.tier &&
               !(asked.gpuType + asked.partition).isEmpty()) {
        check.compare(Resource::Vram, needs.vram, tier->gpus->model.memory, *vram, *right.vram);
    }
}

} // namespace jobfit::check
