#include "core/evidence/description.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/evidence/findings.h"

namespace jobfit {
namespace {

struct DoubtText {
    Severity severity;
    std::optional<Resource> resource;
    QString message;
    QString remedy;
};

DoubtText textOf(Doubt doubt) {
    const Severity note = Severity::Note;
    const Severity warning = Severity::Warning;
    switch (doubt) {
    case Doubt::CpuAverage:
        return {note, Resource::Cpu, Tr::tr("The cores are an average over the run, so a busy phase used more."),
                Tr::tr("If you know how many threads or workers it starts, give that.")};
    case Doubt::CpuCapped:
        return {note, Resource::Cpu, Tr::tr("The run used all the cores it was given, so it might use more."),
                Tr::tr("Unless it is serial or has a fixed number of workers, try it with twice as many.")};
    case Doubt::ShortRun:
        return {warning, Resource::Ram,
                Tr::tr("The run was so short that Slurm's sampling, usually every 30 s, may have missed its RAM."),
                Tr::tr("Run it for some minutes, or under /usr/bin/time -v.")};
    case Doubt::ForksCounted:
        return {note, Resource::Ram,
                Tr::tr("Memory that forked workers share seems to have been counted once for each."),
                Tr::tr("The real use is lower, but keep this figure where Slurm enforces the same count.")};
    case Doubt::OneProcess:
        return {warning, Resource::Ram, Tr::tr("time reports the RAM of the largest process alone."),
                Tr::tr("That is right for threads. For separate worker processes, multiply it by their number.")};
    case Doubt::OneTask:
        return {warning, Resource::Ram, Tr::tr("The RAM is that of one task, and the number of tasks is not shown."),
                Tr::tr("If srun started several, run: %1").arg(evidence::sacctCommand())};
    case Doubt::WholeGpu:
        return {warning, Resource::Vram,
                Tr::tr("The card was nearly full. vLLM, TensorFlow and JAX take most of it whatever they need."),
                Tr::tr("With one of those, use a recipe's figure, or turn its preallocation off and measure again.")};
    case Doubt::Snapshot:
        return {note, Resource::Vram, Tr::tr("The GPU memory is one moment's, and includes anyone else on the card."),
                Tr::tr("For the peak, run: %1").arg(evidence::nvidiaSmiCommand())};
    case Doubt::GpusSummed:
        return {warning, Resource::Vram,
                Tr::tr("Slurm adds up the GPUs' memory, so the fullest held at least its even share."),
                Tr::tr("For each card's own, run: %1").arg(evidence::nvidiaSmiCommand())};
    case Doubt::GpuShared:
        return {warning, Resource::Vram, Tr::tr("Other processes held much of the card when the run failed."),
                Tr::tr("A card of its own may be all that it lacks.")};
    case Doubt::FoldersUnread:
        return {warning, Resource::Storage, Tr::tr("du could not read some folders, so the storage may be more."),
                Tr::tr("Check that those are not the job's.")};
    case Doubt::Serial:
        return {note, Resource::Cpu, Tr::tr("The program is serial: it never used more than one core."),
                Tr::tr("More cores help only if you turn on its threads or workers.")};
    case Doubt::GpuIdle:
        return {warning, Resource::Vram, Tr::tr("The program held a GPU, but left it idle."),
                Tr::tr("Check that the model and the data are moved to it, or ask for fewer GPUs.")};
    case Doubt::GpuStarved:
        return {warning, Resource::Cpu, Tr::tr("The GPU was busy less than half of the time, waiting for the CPU."),
                Tr::tr("Give the data loader more workers and cores, or use a larger batch, and measure again.")};
    case Doubt::GpuUnseen:
        return {warning, Resource::Vram, Tr::tr("The run had a GPU, but nvidia-smi showed none of its memory there."),
                Tr::tr("Check that the program uses it. If so, a container or the driver hides its processes.")};
    case Doubt::GrowthOnly:
        return {note, Resource::Storage, Tr::tr("The measured storage is only what the run added to its folders."),
                Tr::tr("A plan adds the inputs and caches, where it knows their size.")};
    case Doubt::Elsewhere:
        return {warning, std::nullopt,
                Tr::tr("The command handed its work to srun or docker, where it was out of sight."),
                Tr::tr("Measure inside it, as in: srun jobfit-cli measure --per-node -- PROGRAM")};
    case Doubt::CutShort:
        return {warning, std::nullopt,
                Tr::tr("The run was cut short, so it does not tell how long the full one takes."),
                Tr::tr("Give the samples that it got through and those of the full run, or type the time.")};
    case Doubt::SummedRam:
        return {note, Resource::Ram,
                Tr::tr("This cluster counts shared memory for each process, and kills jobs by that sum."),
                Tr::tr("So the RAM is that sum, which is more than the program really uses.")};
    case Doubt::NodesSummed:
        return {warning, Resource::Ram,
                Tr::tr("seff gives one sum for all the nodes, so the fullest held at least its even share. Under "
                       "mpirun it can be twice that."),
                Tr::tr("For each node's own, run: %1").arg(evidence::sacctCommand())};
    case Doubt::RowsSkipped: break;
    }
    return {warning, std::nullopt,
            Tr::tr("Some rows are cut off or damaged, and what could not be read of them was left out."),
            Tr::tr("The largest job may be among them. Save the output again.")};
}

} // namespace

QString usageTitle(const Usage& usage) {
    return usage.part.isEmpty() ? usage.origin : Tr::tr("%1 (%2)").arg(usage.origin, usage.part);
}

QStringList usageInWords(const Usage& usage) {
    QStringList parts;
    if (usage.runs > 1)
        parts << Tr::tr("%n run(s)", nullptr, usage.runs);
    forEachResource(
        [&](Resource resource, const auto& figure, const auto& least) {
            if (!figure.value)
                return;
            QString amount = displayText(*figure.value);
            if (figure.kind == FigureKind::LowerBound)
                amount = Tr::tr("at least %1").arg(amount);
            if (least && displayText(*least) != displayText(*figure.value))
                amount = Tr::tr("%1 to %2").arg(displayText(*least), amount);
            parts << (resource == Resource::Cpu ? amount : Tr::tr("%1 %2").arg(resourceNoun(resource), amount));
        },
        usage.figures, usage.least);
    if (usage.gpus)
        parts << Tr::tr("%n GPU(s)", nullptr, *usage.gpus);
    if (usage.nodes > 1)
        parts << Tr::tr("%n node(s)", nullptr, *usage.nodes);
    return parts.isEmpty() ? QStringList{failureInWords(usage.run.outcome)} : parts;
}

QString failureInWords(Outcome outcome) {
    switch (outcome) {
    case Outcome::OutOfVram: return Tr::tr("The run ran out of GPU memory.");
    case Outcome::OutOfRam: return Tr::tr("The run was killed for lack of RAM.");
    case Outcome::OutOfStorage: return Tr::tr("The run filled its disk or quota.");
    case Outcome::OutOfTime: return Tr::tr("The run reached its time limit.");
    default: return Tr::tr("The run failed, was cancelled or is still going.");
    }
}

std::optional<Diagnostic> diagnosis(const Usage& usage) {
    const Outcome outcome = usage.run.outcome;
    // A trial that was stopped on purpose has its own advice.
    if (outcome == Outcome::Completed || (outcome == Outcome::Stopped && usage.doubts.testFlag(Doubt::CutShort)))
        return std::nullopt;
    QString remedy = Tr::tr("Its figures are only the least that the job needs.");
    if (outcome == Outcome::OutOfVram)
        remedy += ' ' + Tr::tr("It needs a larger card or a smaller batch; more RAM does not help.");
    else if (outcome == Outcome::OutOfStorage)
        remedy += ' ' + Tr::tr("Add the output of du -sh for its folders.");
    const std::optional<Resource> fault = resourceAtFault(outcome);
    return Diagnostic{Severity::Warning,
                      fault ? "out-of-" + idOf(*fault) : "unfinished",
                      Field::Peaks,
                      Tr::tr("%1: %2").arg(usageTitle(usage), usage.runs > 1 ? Tr::tr("Not every run completed.") +
                                                                                   ' ' + failureInWords(outcome)
                                                                             : failureInWords(outcome)),
                      remedy,
                      {},
                      fault};
}

Diagnostics doubtsInWords(Doubts doubts) {
    Diagnostics found;
    for (const QString& id : doubtIds(doubts)) {
        const DoubtText text = textOf(*doubtFromId(id));
        found.append({text.severity, id, Field::Peaks, text.message, text.remedy, {}, text.resource});
    }
    return found;
}

} // namespace jobfit
