#pragma once

#include "core/formats/export/level_objects.h"

#include <QUuid>

namespace undercroft {

/// Hands out LDtk's two kinds of identity.
class LdtkIds {
public:
    /// `project` tells this project's iids from another's.
    explicit LdtkIds(const QString& project) : m_space(QUuid::createUuidV5(QUuid(), project)) {}

    int newUid() { return m_nextUid++; }
    int nextUid() const { return m_nextUid; }

    /// It follows from the names alone, so references to it outlive a new export.
    std::string iid(std::string_view kind, std::string_view name = {}) const
    {
        const std::string text = std::string(kind) + '/' + std::string(name);
        return QUuid::createUuidV5(m_space, QByteArray(text.data(), std::ssize(text)))
            .toByteArray(QUuid::WithoutBraces)
            .constData();
    }
    std::string layerIid(ObjectLayer layer) const { return iid("layer", objectLayerNames[int(layer)]); }
    std::string entityIid(ObjectLayer layer, std::string_view id) const
    {
        return iid(objectLayerNames[int(layer)], id);
    }

private:
    QUuid m_space;
    int m_nextUid = 1;
};

} // namespace undercroft
