#include "core/workload/rule.h"

#include "core/base/toml_reader.h"
#include "core/base/translation.h"

namespace jobfit {
namespace {

std::optional<double> readAmount(TomlReader& in, const char* key, Resource resource) {
    Amounts holder;
    const auto read = [&](auto& amount) -> std::optional<double> {
        in.field(key, amount);
        return amount ? std::optional(static_cast<double>(amount->count())) : std::nullopt;
    };
    return visitResource(resource, read, holder);
}

void readTerm(TomlReader& in, Rule::Term& term, Resource resource, const QStringList& variables) {
    term.amount = readAmount(in, "amount", resource).value_or(0);
    in.field("by", term.by);
    in.tables("steps", term.steps, [&](TomlReader& entry, Rule::Step& step) {
        entry.required("from", step.from);
        step.amount = readAmount(entry, "amount", resource).value_or(0);
        if (!term.steps.isEmpty() && step.from <= term.steps.last().from)
            entry.fail("from", Tr::tr("List the steps from the lowest up."));
    });
    in.field("factor", term.factor);
    in.field("times", term.times);
    in.field("per", term.per);
    if (!in.has("amount"))
        in.fail("amount", Tr::tr("This key is required."));
    const auto requireKnown = [&](const char* key, const QStringList& names) {
        if (!std::ranges::all_of(names, [&](const QString& name) { return variables.contains(name); }))
            in.failChoice(key, variables);
    };
    if (!term.by.isEmpty() || !term.steps.isEmpty())
        requireKnown("by", {term.by});
    requireKnown("times", term.times);
    requireKnown("per", term.per);
}

} // namespace

double Rule::value(const Variables& variables) const {
    double sum = 0;
    for (const Term& term : terms) {
        double part = term.amount;
        for (const Step& step : term.steps) {
            if (variables.value(term.by) >= step.from)
                part = step.amount;
        }
        for (const QString& name : term.times)
            part *= variables.value(name);
        for (const QString& name : term.per)
            part /= variables.value(name) > 0 ? variables.value(name) : 1;
        sum += part * term.factor;
    }
    return std::min(std::max(sum, least.value_or(0)), most.value_or(std::numeric_limits<double>::max()));
}

std::optional<Rule> readRule(TomlReader& owner, const char* key, Resource resource, const QStringList& variables) {
    std::optional<Rule> result;
    owner.table(key, [&](TomlReader& in) {
        Rule& rule = result.emplace();
        if (const std::optional<double> base = readAmount(in, "base", resource))
            rule.terms.emplace_back().amount = *base;
        in.tables("add", rule.terms,
                  [&](TomlReader& entry, Rule::Term& term) { readTerm(entry, term, resource, variables); });
        rule.least = readAmount(in, "least", resource);
        rule.most = readAmount(in, "most", resource);
        in.field("kind", rule.kind);
        in.field("scope", rule.scope);
        in.field("why", rule.why);
        if (rule.terms.isEmpty())
            in.fail("base", Tr::tr("A figure needs a base, or something to add."));
    });
    return result;
}

} // namespace jobfit
