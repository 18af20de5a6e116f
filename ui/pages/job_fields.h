#pragma once

#include "ui/pages/bindings.h"

class QWidget;

// The fields that step 6 and the trial dialog share.

namespace jobfit::ui {

Access<QString> jobDetail(QString JobDetails::* member);

/// The modules, with a menu of the cluster's own.
QWidget* modulesField(Bindings& bind, Planner& planner, const QString& name);
/// The kind of environment, and its name.
QWidget* environmentField(Bindings& bind, Planner& planner, const QString& name);
QPlainTextEdit* setupField(Bindings& bind, const QString& name);

/// Controls side by side, as one field of a form. The one at `wide` takes the spare width.
QWidget* fieldRow(const QList<QWidget*>& controls, int wide = 0);

} // namespace jobfit::ui
