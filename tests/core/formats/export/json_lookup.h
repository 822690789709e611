#pragma once

#include <QJsonObject>

#include <vector>

namespace undercroft {

/// The element of an array whose `key` is `value`.
QJsonObject elementWith(const QJsonValue& array, const QString& key, const QJsonValue& value);
QJsonValue tiledProperty(const QJsonObject& owner, const QString& name);
QJsonValue ldtkField(const QJsonObject& owner, const QString& name);
std::vector<QJsonObject> objectsIn(const QJsonValue& array);

} // namespace undercroft
