#pragma once

#include "core/base/error.h"
#include "core/base/quantity.h"

#include <QFutureWatcher>
#include <QPushButton>

namespace jobfit::ui {

class AmountField;

/// Fills a size field by measuring a folder in the background. While it does, it shows the sum so far, and stops.
class FolderButton : public QPushButton {
    Q_OBJECT

public:
    /// Joins `field`. With `suffixes`, only such files count.
    FolderButton(AmountField& field, QStringList suffixes);
    ~FolderButton() override;

private:
    void chooseOrStop();
    void finish();

    AmountField& m_field;
    QStringList m_suffixes;
    QFutureWatcher<Result<Bytes>> m_watcher;
};

} // namespace jobfit::ui
