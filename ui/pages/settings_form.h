#pragma once

#include "core/planner/planner.h"

#include <QWidget>

namespace jobfit::ui {

/// The questions of the planner's recipe, as it was when this was made.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    explicit SettingsForm(Planner& planner, QWidget* parent = nullptr);

    [[nodiscard]] const QString& recipeId() const { return m_recipeId; }
    void refresh();

private:
    QWidget* choiceControl(const Setting& setting);
    QWidget* flagsControl(const Setting& setting);
    void store(const QString& id, const QString& value);

    Planner& m_planner;
    QString m_recipeId;
    std::vector<std::function<void(const Settings&)>> m_shows;
};

} // namespace jobfit::ui
