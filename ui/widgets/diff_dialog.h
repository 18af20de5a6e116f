#pragma once

#include <QString>

class QWidget;

namespace jobfit::ui {

/// Shows how two scripts differ. With an `action`, gives whether the user takes it.
bool showDifference(QWidget* parent, const QString& title, const QString& before, const QString& after,
                    const QString& action = {}, bool isActionUsual = true);

} // namespace jobfit::ui
