#pragma once

#include "core/planner/planner.h"

#include <functional>

class QCheckBox;
class QComboBox;
class QLayout;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace jobfit::ui {

class AmountField;
class Fold;

/// Names one value of a plan, for reading and writing alike.
template <class Value>
using Access = std::function<Value&(Plan&)>;

/// `member` of the plan's `part`.
template <class Part, class Value>
Access<Value> inPlan(Part Plan::* part, Value Part::* member) {
    return [=](Plan& plan) -> Value& { return plan.*part.*member; };
}

/// Makes controls that edit a value of the plan, and show it again when it changes elsewhere.
class Bindings {
public:
    explicit Bindings(Planner& planner) : m_planner(planner) {}

    QLineEdit* line(const QString& name, const QString& example, const Access<QString>& access);
    /// Names with spaces or commas between them.
    QLineEdit* words(const QString& name, const QString& example, const Access<QStringList>& access);
    QPlainTextEdit* shell(const QString& name, const QString& example, int lines, const Access<QString>& access);
    QCheckBox* check(const QString& name, const QString& label, const Access<bool>& access);
    QSpinBox* count(const QString& name, int most, const Access<int>& access);
    /// One step below `least` stands for no value, and reads `unsetText`.
    QSpinBox* count(const QString& name, int least, int most, const QString& unsetText,
                    const Access<std::optional<int>>& access);
    AmountField* size(const QString& name, const QString& example, const Access<std::optional<Bytes>>& access);
    /// Free text with suggestions.
    QComboBox* suggestion(const QString& name, const QString& example, const Access<QString>& access,
                          const std::function<QStringList()>& suggestions);
    Fold* fold(const QString& title, const QString& name, QLayout* contents,
               const std::function<bool(const Plan&)>& isInUse);

    /// Runs `show` at each refresh.
    void watch(std::function<void(Plan&)> show) { m_shows.push_back(std::move(show)); }
    void refresh();

private:
    template <class Value>
    void store(const Access<Value>& access, const Value& value);

    Planner& m_planner;
    std::vector<std::function<void(Plan&)>> m_shows;
    bool m_isRefreshing = false;
};

} // namespace jobfit::ui
