#pragma once

#include <QLabel>

class QComboBox;
class QLineEdit;
class QPushButton;
class QVBoxLayout;

// The stock controls in jobfit's look. Labels show their text as text, whoever wrote it.

namespace jobfit::ui {

/// Wraps, and never widens the page.
QLabel* plainLabel(const QString& text = {});
/// The same for text that may hold a command to copy.
QLabel* copyableLabel(const QString& text = {});
/// A plain one in a quieter colour, for the sentence that teaches a concept.
QLabel* hintLabel(const QString& text = {});
/// On one line, for a cell of a grid.
QLabel* cellLabel(QPalette::ColorRole role, const QString& text = {});
/// Bold and on one line.
QLabel* headingLabel(const QString& text = {}, double scale = 1);

/// A button that Enter presses only while it has the focus.
QPushButton* plainButton(const QString& text, const QString& objectName = {});

QLineEdit* lineEdit(const QString& objectName, const QString& example);
/// A drop-down list that its longest entry does not widen.
QComboBox* choiceBox(const QString& objectName);

/// The clipboard's text or, as under X a terminal only selects it, the selection's.
QString copiedText();

/// For a widget that grows to hold it. Its items are not squeezed meanwhile, so only those that move are painted again.
QVBoxLayout* growingColumn(QWidget* owner);

/// Those that Tab can reach, in the order of the layouts, whether they are showing or not.
QWidgetList controlsIn(const QWidget& container);

/// For a button or a field's label, where `&` would mark a shortcut.
QString withoutMnemonic(QString text);

} // namespace jobfit::ui
