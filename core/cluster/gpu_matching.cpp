#include "core/cluster/gpu_matching.h"

#include <QRegularExpression>

#include <QSet>

namespace jobfit {
namespace {

QStringList wordsOf(const QString& name) {
    static const QRegularExpression marks("[^a-z0-9]+");
    return name.left(100).toLower().split(marks, Qt::SkipEmptyParts);
}

/// The cards of the longest name that neighbouring words spell, so that `rtx_6000_ada` is not an RTX 6000.
QList<GpuModel> cardsNamedIn(const QString& text) {
    static const QMultiHash<QString, GpuModel> byName = [] {
        QMultiHash<QString, GpuModel> all;
        for (const GpuModel& card : gpuCatalogue()) {
            for (const QString& name : card.names)
                all.insert(name, card);
        }
        return all;
    }();
    static const QRegularExpression maker("^(nvidia|tesla|geforce|quadro|amd|instinct|gpu)+");
    const QStringList words = wordsOf(text);
    QString longest;
    for (qsizetype first = 0; first < words.size(); ++first) {
        QString run;
        for (const QString& word : words.mid(first, 4)) {
            run.append(word).remove(maker);
            longest = run.size() > longest.size() && byName.contains(run) ? run : longest;
        }
    }
    QList<GpuModel> cards = byName.values(longest);
    std::ranges::sort(cards, {}, [](const GpuModel& card) { return std::tie(card.memory, card.id); });
    return cards;
}

Bytes soldAs(const GpuModel& card) {
    return gibibyte * card.name.section(' ', -1).remove("GB").toInt();
}

bool isSizeOf(const QList<GpuModel>& cards, Bytes size) {
    return std::ranges::contains(cards, size, soldAs);
}

/// `80gb`, `vram48`, a virtual GPU's `8q`, or a bare `80` that is a size of one of the cards.
std::optional<Bytes> sizeNamedIn(const QString& text, const QList<GpuModel>& cards) {
    static const QRegularExpression size(R"(^(vram|gpumem|gmem|gpu)?(\d{1,3})(gb|gib|g|q|c)?$)");
    for (const QString& word : wordsOf(text)) {
        const QRegularExpressionMatch match = size.match(word);
        const Bytes named = gibibyte * match.captured(2).toInt();
        const bool isBare = match.capturedLength(3) == 0 && match.capturedLength(1) <= 3;
        // `3g` is a share of a card, and a size above the largest is the processor's.
        const bool isPlausible =
            named >= gibibyte * (word.endsWith('g') ? 8 : 1) && (cards.isEmpty() || named <= soldAs(cards.last()));
        if (isPlausible && (isSizeOf(cards, named) || (!isBare && !(word.endsWith('c') && cards.isEmpty()))))
            return named;
    }
    return std::nullopt;
}

std::optional<Bytes> sizeTold(const Gres& gres, const SlurmNode& node, const QList<GpuModel>& cards, bool isOnlyType) {
    static const QRegularExpression aboutGpus("(?<![a-z])(gpu|vram|gmem)", QRegularExpression::CaseInsensitiveOption);
    if (const std::optional<Bytes> size = sizeNamedIn(gres.type, cards); size || !isOnlyType)
        return size;
    // By how surely it is about this card, and then the largest: sites list every size that a card reaches.
    std::optional<std::pair<int, Bytes>> best;
    const auto offer = [&](int sureness, std::optional<Bytes> size) {
        if (size && (cards.isEmpty() ? sureness > 0 : isSizeOf(cards, *size)))
            best = std::max(best, std::optional(std::pair(sureness, *size)));
    };
    for (const Gres& other : node.gres) {
        if (other.name.contains(aboutGpus) && Bytes(other.count) >= gibibyte && Bytes(other.count) <= tebibyte)
            offer(1, Bytes(other.count).roundedUp(gibibyte));
    }
    for (const QString& name : node.features + node.partitions) {
        const QList<GpuModel> named = cardsNamedIn(name);
        const bool isFeature = node.features.contains(name);
        if (!named.isEmpty() && named == cards)
            offer(isFeature ? 2 : 0, sizeNamedIn(name, cards));
        else if (named.isEmpty() && isFeature && name.contains(aboutGpus))
            offer(1, sizeNamedIn(name, cards));
        else if (named.isEmpty() && isFeature && wordsOf(name).size() == 1 && name.back().isLetter())
            offer(0, sizeNamedIn(name, cards));
    }
    return best ? std::optional(best->second) : std::nullopt;
}

/// The cards that these names agree on. None if they name different ones.
QList<GpuModel> cardsAgreedOn(const QStringList& names) {
    QList<GpuModel> cards;
    for (const QString& name : names) {
        const QList<GpuModel> named = cardsNamedIn(name);
        if (named.isEmpty())
            continue;
        // `h100_nvl` says more than `h100`.
        const QString& now = named.first().names.first();
        const QString before = cards.isEmpty() ? QString() : cards.first().names.first();
        if (now.startsWith(before))
            cards = named;
        else if (!before.startsWith(now))
            return {};
    }
    return cards;
}

/// What it can run is unknown, so no job is turned away for that.
GpuModel unknownCard(const QString& type) {
    GpuModel card;
    card.name = type.isEmpty() ? "GPU" : type;
    card.id = "unknown-" + card.name.toLower();
    card.bf16 = card.fp8 = card.flashAttention = true;
    card.isUnknown = true;
    return card;
}

/// The family's card of this size, or else a likeness of its smallest.
GpuModel cardOfSize(const QList<GpuModel>& family, GpuModel card, std::optional<Bytes> size) {
    if (const auto exact = std::ranges::find(family, size, soldAs); exact != family.end())
        return *exact;
    if (!size)
        return card;
    const QString label = QString::number(size->covering(gibibyte)) + "GB";
    card.name = (card.isUnknown ? card.name : card.name.section(' ', 0, -2)) + ' ' + label;
    card.id += '-' + label.toLower();
    // Error correction takes up to a sixteenth of what a card is sold as.
    card.memory = (*size * 15 / 16).roundedDown(mebibyte);
    return card;
}

GpuModel sliceOf(GpuModel card, const QString& profile, Bytes size) {
    card.name = (card.isUnknown ? "MIG" : card.name.section(' ', 0, -2)) + ' ' + profile;
    card.id += '-' + profile;
    // A slice's name rounds its memory up, by as much as a tenth.
    card.memory = (size * 9 / 10).roundedDown(mebibyte);
    card.slice = true;
    card.names.clear();
    // Of the seven parts that a card is cut into.
    const double share = std::clamp(profile.section('g', 0, 0).toInt(), 1, 7) / 7.0;
    card.fp16Tflops = card.fp16Tflops ? std::optional(std::round(*card.fp16Tflops * share)) : std::nullopt;
    card.bandwidthGbPerSecond =
        card.bandwidthGbPerSecond ? std::optional(std::round(*card.bandwidthGbPerSecond * share)) : std::nullopt;
    return card;
}

/// Whether a job that asks for `tier` by its GPU type could be given `other`, and find it different.
bool isMistakable(const NodeTier& tier, const NodeTier& other) {
    if (!tier.gpus || !other.gpus)
        return !tier.gpus && tier.architecture != other.architecture;
    return (tier.gpus->type.isEmpty() || tier.gpus->type == other.gpus->type) &&
           (tier.gpus->model.name != other.gpus->model.name || tier.architecture != other.architecture);
}

} // namespace

TierGpus gpusOf(const Gres& gres, const SlurmNode& node) {
    constexpr qint64 mostInNode = 1000;
    TierGpus gpus;
    gpus.type = gres.type;
    gpus.perNode = static_cast<int>(std::min(gres.count, mostInNode));
    static const QRegularExpression mig(R"((\d+g)[._]?(\d{1,3})gb)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression part(R"((^|[^a-z0-9])(mig|[1-7]g)($|[^a-z0-9]))",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch slice = mig.match(gres.type);
    const bool isOnlyType =
        std::ranges::count_if(node.gres, [](const Gres& one) { return one.isGpu() && !one.type.contains(mig); }) == 1;
    const bool nodeTells = isOnlyType || slice.hasMatch();
    QList<GpuModel> cards = cardsAgreedOn(QStringList{gres.type} + (nodeTells ? node.features : QStringList()));
    if (cards.isEmpty())
        cards = cardsNamedIn(gres.type);
    // A partition may hold other cards too.
    if (cards.isEmpty() && nodeTells && (gres.type.isEmpty() || slice.hasMatch()))
        cards = cardsAgreedOn(node.features + node.partitions);
    // `a100_3g` and `h100-47` are parts of a card, of a size that only the site knows.
    const QString lastWord = wordsOf(gres.type).value(wordsOf(gres.type).size() - 1);
    const bool isSmaller =
        !cards.isEmpty() && lastWord.toInt() > 8 && gibibyte * lastWord.toInt() < soldAs(cards.first());
    if (!slice.hasMatch() && (isSmaller || gres.type.contains(part)) && !sizeNamedIn(gres.type, cards)) {
        gpus.model = unknownCard(gres.type);
        gpus.asksMemory = true;
        return gpus;
    }
    const GpuModel smallest = cards.value(0, unknownCard(gres.type));
    if (slice.hasMatch() && slice.captured(2).toInt() > 0) {
        gpus.model = sliceOf(smallest, slice.captured(1).toLower() + '.' + slice.captured(2) + "gb",
                             gibibyte * slice.captured(2).toInt());
        return gpus;
    }
    const std::optional<Bytes> size = sizeTold(gres, node, cards, isOnlyType);
    gpus.model = cardOfSize(cards, smallest, size);
    gpus.asksMemory = !size && (cards.isEmpty() || soldAs(cards.first()) != soldAs(cards.last()));
    return gpus;
}

QString shortName(const TierGpus& gpus) {
    QString name = gpus.asksMemory && !gpus.model.isUnknown ? gpus.model.name.section(' ', 0, -2) : gpus.model.name;
    return name.replace(' ', '-');
}

TierGpus withStatedMemory(TierGpus gpus, std::optional<Bytes> size) {
    const QList<GpuModel> family = cardsNamedIn(gpus.model.names.value(0));
    gpus.statedMemory = size;
    gpus.model = cardOfSize(family, family.value(0, unknownCard(gpus.type)), size);
    return gpus;
}

void singleOutTiers(Cluster& cluster) {
    QHash<QString, QString> partitionNames;
    for (const Partition& way : std::as_const(cluster.partitions))
        partitionNames[way.id] = way.name;
    const QList<NodeTier> all = cluster.tiers;
    QList<QSet<QString>> reach;
    for (const NodeTier& tier : all) {
        QSet<QString>& names = reach.emplace_back();
        for (const QString& id : tier.partitions.isEmpty() ? QStringList{QString()} : tier.partitions)
            names << partitionNames.value(id);
    }
    for (qsizetype index = 0; index < all.size(); ++index) {
        NodeTier& tier = cluster.tiers[index];
        QList<const NodeTier*> rivals;
        QSet<QString> shared;
        for (qsizetype other = 0; other < all.size(); ++other) {
            if (isMistakable(all[index], all[other]) && reach[index].intersects(reach[other])) {
                rivals << &all[other];
                shared += reach[index] & reach[other];
            }
        }
        if (tier.gpus)
            tier.gpus->leastMemory.reset();
        const auto picks = [&](const QString& feature) {
            return std::ranges::none_of(rivals,
                                        [&](const NodeTier* rival) { return rival->features.contains(feature); });
        };
        if (rivals.isEmpty() || (!tier.constraint.isEmpty() && picks(tier.constraint)))
            continue;
        QStringList features = tier.features;
        features.removeIf(std::not_fn(picks));
        std::ranges::stable_partition(features, [](const QString& feature) {
            return !cardsNamedIn(feature).isEmpty() || sizeNamedIn(feature, {});
        });
        tier.constraint = features.value(0);
        if (!features.isEmpty())
            continue;
        // Failing that, a partition of its own does it.
        QStringList own = tier.partitions;
        own.removeIf([&](const QString& id) { return shared.contains(partitionNames.value(id)); });
        if (!own.isEmpty()) {
            tier.partitions = own;
        } else if (tier.gpus) {
            for (const NodeTier* rival : std::as_const(rivals)) {
                if (const std::optional<Bytes> memory = rival->gpus->model.memory; memory < tier.gpus->model.memory)
                    tier.gpus->leastMemory = lowerOf(tier.gpus->leastMemory, memory);
            }
        }
    }
}

} // namespace jobfit
