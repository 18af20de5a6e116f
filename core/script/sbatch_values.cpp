#include "core/script/sbatch_values.h"

#include "core/base/spelling.h"
#include "core/plan/usage.h"

namespace jobfit {
namespace {

bool isOneOf(QStringView word, QStringView choices) {
    return std::ranges::any_of(choices.split(' '),
                               [word](QStringView choice) { return choice.compare(word, Qt::CaseInsensitive) == 0; });
}

bool beginsOneOf(QStringView word, QStringView choices) {
    return std::ranges::any_of(choices.split(' '),
                               [word](QStringView choice) { return choice.startsWith(word, Qt::CaseInsensitive); });
}

template <class Accepts>
bool hasItem(QStringView list, Accepts accepts) {
    return std::ranges::any_of(list.split(',', Qt::SkipEmptyParts), accepts);
}

bool isMailType(QStringView word) {
    return isOneOf(word, u"none begin end fail requeue all invalid_depend stage_out time_limit time_limit_90 "
                         u"time_limit_80 time_limit_50 array_tasks");
}

/// A count that Slurm lets end in k.
std::optional<int> nodeCount(QStringView text) {
    const bool isThousands = text.endsWith('k', Qt::CaseInsensitive);
    const std::optional<int> count = parseSlurmCount(text.chopped(isThousands ? 1 : 0));
    return count && isThousands ? std::min(*count, mostNodes) * 1024 : count;
}

} // namespace

std::optional<ArrayRange> parseArray(QStringView text) {
    ArrayRange range{0, std::numeric_limits<int>::max(), 0, {}};
    if (const qsizetype percent = text.indexOf('%'); percent >= 0) {
        const std::optional<int> throttle = parseSlurmCount(text.sliced(percent + 1));
        if (!throttle)
            return std::nullopt;
        range.throttle = throttle > 0 ? throttle : std::nullopt;
        text.truncate(percent);
    }
    qint64 size = 0;
    for (QStringView item : text.split(',', Qt::SkipEmptyParts)) {
        item = item.sliced(item.startsWith('[') ? 1 : 0);
        item.chop(item.endsWith(']') ? 1 : 0);
        const QList<QStringView> stepped = item.split(':');
        const QList<QStringView> ends = stepped.first().split('-');
        const std::optional<int> first = parseSlurmCount(ends.first());
        const std::optional<int> last = parseSlurmCount(ends.last());
        const std::optional<int> step = stepped.size() == 1 ? 1 : parseSlurmCount(stepped.last());
        if (ends.size() > 2 || stepped.size() > ends.size() || !first || last < first || step < 1)
            return std::nullopt;
        size += (*last - *first) / *step + qint64{1};
        range.start = std::min(range.start, *first);
        range.end = std::max(range.end, *last);
    }
    range.size = static_cast<int>(std::min<qint64>(size, std::numeric_limits<int>::max()));
    return size > 0 ? std::optional(range) : std::nullopt;
}

std::optional<int> parseNodes(QStringView text) {
    // A list, or a range with a step, is valid from Slurm 23.02.
    if (text.contains(',') || text.contains(':')) {
        const std::optional<ArrayRange> range = parseArray(text);
        return range ? std::optional(range->start) : std::nullopt;
    }
    const QList<QStringView> ends = text.split('-');
    const std::optional<int> least = ends.size() == 2 && ends.first().isEmpty() ? 1 : nodeCount(ends.first());
    const std::optional<int> most = nodeCount(ends.last());
    return ends.size() <= 2 && least && (most >= least || most == 0) ? least : std::nullopt;
}

std::optional<QList<Gres>> parseGpus(QStringView text) {
    QStringList entries;
    for (const QStringView entry : text.split(',', Qt::SkipEmptyParts))
        entries << "gpu:" + entry.toString();
    return parseGres(entries.join(','));
}

std::optional<Duration> parseSignal(QStringView text) {
    constexpr int mostSeconds = 65535;
    constexpr int usualSeconds = 60;
    const qsizetype colon = text.indexOf(':');
    if (colon >= 0 && !isOneOf(text.first(colon), u"b r br rb"))
        return std::nullopt;
    const QList<QStringView> parts = text.sliced(colon + 1).split('@');
    const QStringView name = parts.first().sliced(parts.first().startsWith(u"SIG", Qt::CaseInsensitive) ? 3 : 0);
    const bool isSignal =
        parseSlurmCount(parts.first()) > 0 ||
        isOneOf(name, u"hup int quit abrt kill alrm term usr1 usr2 urg cont stop tstp ttin ttou xcpu");
    std::optional<int> seconds = usualSeconds;
    if (parts.size() > 1)
        seconds = parts.last().isEmpty() ? 0 : parseSlurmCount(parts.last());
    if (!isSignal || parts.size() > 2 || !seconds || seconds > mostSeconds)
        return std::nullopt;
    return second * *seconds;
}

bool isValid(const Directive& directive) {
    const QString& value = directive.value;
    switch (directive.spec->kind) {
    case ValueKind::Count: return parseSlurmCount(value) > 0;
    case ValueKind::Size: return parseSlurmSize(value).has_value();
    case ValueKind::Time: return parseSlurmTime(value).has_value();
    case ValueKind::Nodes: return parseNodes(value).has_value();
    case ValueKind::Gpus: return parseGpus(value).has_value();
    case ValueKind::Array: return parseArray(value).has_value();
    case ValueKind::Signal: return parseSignal(value).has_value();
    case ValueKind::MailType: return hasItem(value, isMailType);
    case ValueKind::OpenMode: return isOneOf(value.left(1), u"a t");
    case ValueKind::Sharing: return value.isEmpty() || isOneOf(value, u"user mcs topo exclusive oversubscribe");
    case ValueKind::Hint:
        return isOneOf(value.section(',', 0, 0), u"compute_bound memory_bound multithread nomultithread");
    case ValueKind::Distribution:
        return beginsOneOf(value.section(',', 0, 0).section(':', 0, 0).section('=', 0, 0),
                           u"* block cyclic arbitrary hostfile plane pack nopack");
    case ValueKind::Gres: {
        // Any other name may be one of the site's.
        const auto isMisspelt = [](const Gres& gres) {
            return gres.name.contains('=') ||
                   (!gres.isGpu() && gres.name.startsWith('g', Qt::CaseInsensitive) &&
                    editDistance(gres.name, u"gpu") <= 1) ||
                   gres.name[0].isDigit();
        };
        const std::optional<QList<Gres>> all = parseGres(value);
        return all && std::ranges::none_of(*all, isMisspelt);
    }
    default: return true;
    }
}

} // namespace jobfit
