#pragma once

#include "core/plan/plan.h"

#include <variant>

namespace jobfit {

/// The changes to a plan that a fix can make.
namespace change {

/// An empty name returns to the recommended tier.
struct Tier {
    QString name;
};
struct Setting {
    QString id;
    QString value;
};
struct Headroom {
    Resource resource;
    Percent percent;
};
struct Gpus {
    int perNode;
};
struct StoragePlace {
    QString id;
};
struct Qos {
    QString name;
};
struct Trial {
    bool isOn;
};
struct ClearPeak {
    Resource resource;
};
/// Gives up the edits to the script.
struct ResetScript {};
/// Takes the edited script to be in line with this one of jobfit's.
struct ScriptBase {
    QString text;
};
struct ConfirmAllGpus {};
struct AllowSegments {};
struct AllowAmd {};
struct AllowArm {};

} // namespace change

using PlanChange =
    std::variant<change::Tier, change::Setting, change::Headroom, change::Gpus, change::StoragePlace, change::Qos,
                 change::Trial, change::ClearPeak, change::ConfirmAllGpus, change::AllowSegments, change::AllowAmd,
                 change::AllowArm, change::ResetScript, change::ScriptBase>;

/// Replaces `length` characters of a script, from `offset`.
struct TextEdit {
    qsizetype offset = 0;
    qsizetype length = 0;
    QString replacement{};

    [[nodiscard]] qsizetype end() const { return offset + length; }
};

/// The edits must not overlap. Those at one offset keep their order.
QString withEdits(QStringView text, QList<TextEdit> edits);

/// One way out of a problem, as data: changes to the plan, or edits to a script's text.
struct Fix {
    QString label;
    QList<PlanChange> changes;
    QList<TextEdit> edits{};
    /// It takes no decision, so it can be applied along with all the others that take none.
    bool isCertain = false;
};

/// Makes the fix's changes. Its edits are left to whoever has the script.
void applyFix(Plan& plan, const Fix& fix);

/// Builds one visitor for a variant from several lambdas.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace jobfit
