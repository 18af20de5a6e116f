#pragma once

#include <QByteArray>
#include <QMap>

#include <optional>

/// In a bundle, points Qt and fontconfig at the bundle's own files for as long as it lives. They take these only from
/// the environment, which must be the user's again before any program is started.
class BundleEnvironment {
public:
    BundleEnvironment();
    ~BundleEnvironment();
    Q_DISABLE_COPY_MOVE(BundleEnvironment)

private:
    QMap<QByteArray, std::optional<QByteArray>> m_users;
};
