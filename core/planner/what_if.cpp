#include "core/planner/what_if.h"

#include "core/base/translation.h"
#include "core/sizing/preference.h"

namespace jobfit {
namespace {

constexpr qsizetype mostOffers = 4;

/// A job leaves a card of this size for several smaller ones; from a smaller card that would only take more of them.
constexpr Bytes scarceCardMemory = gibibyte * 48;

class Explorer {
public:
    Explorer(const Plan& plan, const Recipe& recipe, const Cluster& cluster, const Sizing& sizing)
        : m_plan(plan), m_recipe(recipe), m_cluster(cluster), m_sizing(sizing),
          m_settings(recipe.completed(plan.settings)) {}

    [[nodiscard]] QList<Fix> offers() const {
        const Fix cuda{{}, {change::Setting{cudaSetting, QString::number(olderCuda)}}};
        // An older build alone is offered by the sizing itself. Here it only goes with another change.
        const bool mayAddCuda = m_sizing.estimate.gpu.cuda > olderCuda && !betterCard(cuda);
        QList<Fix> found;
        QStringList offeredSettings;
        for (const WhatIf& whatIf : m_recipe.whatIfs) {
            // A change that includes one already offered asks for more than it has to.
            const auto isOffered = [&](const QString& id) {
                return offeredSettings.contains(id + '=' + whatIf.settings[id]);
            };
            if (std::any_of(whatIf.settings.keyBegin(), whatIf.settings.keyEnd(), isOffered))
                continue;
            std::optional<Fix> fix = attempt(whatIf, {}, Tr::tr("%1 fits the %2"));
            if (!fix && mayAddCuda)
                fix = attempt(whatIf, cuda.changes, Tr::tr("%1 with a CUDA 12 build fits the %2"));
            if (!fix)
                continue;
            found << *fix;
            for (auto entry = whatIf.settings.begin(); entry != whatIf.settings.end(); ++entry)
                offeredSettings << entry.key() + '=' + entry.value();
        }
        return found.isEmpty() && !isHeld() ? withLowerCount() : found.mid(0, mostOffers);
    }

private:
    /// When no one change is enough, each together with a smaller batch.
    [[nodiscard]] QList<Fix> withLowerCount() const {
        const auto lowering =
            std::ranges::find_if(m_recipe.whatIfs, [](const WhatIf& whatIf) { return !whatIf.lower.isEmpty(); });
        QList<Fix> found;
        for (WhatIf both : m_recipe.whatIfs) {
            if (lowering == m_recipe.whatIfs.end() || both.addsGpus || !both.lower.isEmpty())
                continue;
            both.lower = lowering->lower;
            both.label = Tr::tr("%1 and %2")
                             .arg(translateData(both.label), translateData(lowering->label).left(1).toLower() +
                                                                 translateData(lowering->label).mid(1));
            if (const std::optional<Fix> fix = attempt(both, {}, Tr::tr("%1 fits the %2")))
                found << *fix;
        }
        return found.mid(0, mostOffers);
    }

    [[nodiscard]] bool isHeld() const { return m_sizing.chosenFit()->holdsButForTime(); }

    /// The card that the changed plan gets, if that is a gain.
    [[nodiscard]] std::optional<QString> betterCard(const Fix& fix) const {
        Plan changed = m_plan;
        applyFix(changed, fix);
        // Most changes still need too large a card, which shows without trying every tier.
        const std::optional<Bytes> peak = needsOf(changed, estimate(m_recipe, changed)).vram.peak.value;
        if (isHeld() && peak && sizeClass(peak) >= sizeClass(m_sizing.request.vram))
            return std::nullopt;
        const Sizing after = size(changed, m_recipe, &m_cluster);
        const TierFit& before = *m_sizing.chosenFit();
        const TierFit& fit = *after.chosenFit();
        const bool isRefused =
            hasError(after.estimate.diagnostics) || !(before.fits() ? fit.fits() : fit.holdsButForTime());
        if (isRefused || (fit.needsOtherBuild && !before.needsOtherBuild && isHeld()))
            return std::nullopt;
        if (isHeld() && sizeClass(after.request.vram) >= sizeClass(m_sizing.request.vram))
            return std::nullopt;
        return after.request.gpuModel;
    }

    [[nodiscard]] std::optional<Fix> attempt(const WhatIf& whatIf, QList<PlanChange> changes,
                                             const QString& pattern) const {
        for (auto entry = whatIf.settings.begin(); entry != whatIf.settings.end(); ++entry)
            changes << change::Setting{entry.key(), entry.value()};
        const auto offer = [&](const QList<PlanChange>& all, int count) -> std::optional<Fix> {
            const std::optional<QString> card = betterCard({{}, all});
            const QString label = translateData(whatIf.label).replace("%1", QString::number(count));
            return card ? std::optional(Fix{pattern.arg(label, *card), all}) : std::nullopt;
        };
        if (!whatIf.lower.isEmpty()) {
            return largest(m_settings[whatIf.lower].toInt() - 1, [&](int count) {
                return offer(changes + QList<PlanChange>{change::Setting{whatIf.lower, QString::number(count)}}, count);
            });
        }
        if (!whatIf.addsGpus) {
            const auto isSet = [&](const QString& id) { return m_settings[id] == whatIf.settings[id]; };
            return std::all_of(whatIf.settings.keyBegin(), whatIf.settings.keyEnd(), isSet) ? std::nullopt
                                                                                            : offer(changes, 0);
        }
        for (const int gpus : {2, 4, 8}) {
            if (gpus < m_sizing.request.gpusPerNode || (isHeld() && m_sizing.request.vram <= scarceCardMemory))
                continue;
            if (std::optional<Fix> fix = offer(changes + QList<PlanChange>{change::Gpus{gpus}}, gpus))
                return fix;
        }
        return std::nullopt;
    }

    /// The offer for the largest count up to `most` that has one, rounded down to a batch size that people use.
    template <class Offer>
    static std::optional<Fix> largest(int most, Offer offer) {
        QList<int> counts;
        for (int power = 1; power <= most; power *= 2) {
            counts.prepend(power);
            if (power > 1 && power / 2 * 3 <= most)
                counts.prepend(power / 2 * 3);
        }
        for (const int count : std::as_const(counts)) {
            if (std::optional<Fix> fix = offer(count))
                return fix;
        }
        return std::nullopt;
    }

    const Plan& m_plan;
    const Recipe& m_recipe;
    const Cluster& m_cluster;
    const Sizing& m_sizing;
    Settings m_settings;
};

} // namespace

std::optional<Diagnostic> whatIfs(const Plan& plan, const Recipe& recipe, const Cluster& cluster,
                                  const Sizing& sizing) {
    const Figure<Bytes>& vram = sizing.needs.vram.peak;
    if (recipe.whatIfs.isEmpty() || !vram.value || vram.kind != FigureKind::Guess || !sizing.chosen)
        return std::nullopt;
    const QList<Fix> fixes = Explorer(plan, recipe, cluster, sizing).offers();
    if (fixes.isEmpty())
        return std::nullopt;
    const QString message = sizing.chosenFit()->holdsButForTime()
                                ? Tr::tr("A change would reach a smaller card, which usually has a shorter queue.")
                                : Tr::tr("A change would make it fit.");
    return Diagnostic{
        Severity::Note, whatIfCode,    Field::Workload, message, Tr::tr("Make the same change in your program."),
        fixes,          Resource::Vram};
}

} // namespace jobfit
