#pragma once

#include <QWidget>

class QAbstractButton;

namespace jobfit::ui {

/// Rare options, folded away under a title.
class Fold : public QWidget {
    Q_OBJECT

public:
    Fold(const QString& title, const QString& name, QLayout* contents, QWidget* parent = nullptr);

    /// Unfolds when `inUse` turns true, so that no setting is in force unseen.
    void setInUse(bool inUse);
    /// Says in the title how many of its settings are not at their default, for a fold too long to open unasked.
    void setChangeCount(int count);

    /// Unfolds whatever folds `widget` is in.
    static void reveal(const QWidget& widget);

private:
    QString m_title;
    QAbstractButton* m_toggle;
    bool m_inUse = false;
};

} // namespace jobfit::ui
