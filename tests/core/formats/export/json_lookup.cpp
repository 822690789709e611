#include "tests/core/formats/export/json_lookup.h"

#include <QJsonArray>

namespace undercroft {

std::vector<QJsonObject> objectsIn(const QJsonValue& array)
{
    std::vector<QJsonObject> objects;
    for (const auto& element : array.toArray())
        objects.push_back(element.toObject());
    return objects;
}

QJsonObject elementWith(const QJsonValue& array, const QString& key, const QJsonValue& value)
{
    for (const QJsonObject& element : objectsIn(array)) {
        if (element[key] == value)
            return element;
    }
    return {};
}

QJsonValue tiledProperty(const QJsonObject& owner, const QString& name)
{
    return elementWith(owner["properties"], "name", name).value("value");
}

QJsonValue ldtkField(const QJsonObject& owner, const QString& name)
{
    return elementWith(owner["fieldInstances"], "__identifier", name).value("__value");
}

} // namespace undercroft
