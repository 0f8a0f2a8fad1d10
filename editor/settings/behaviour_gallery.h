#pragma once

#include "core/settings/settings.h"
#include "core/text/yaml_edit.h"
#include "editor/dialogs/form_dialog.h"

class QLineEdit;
class QListWidget;

namespace tw {

/// Asks what a tile does, and for a new one, its character. Nothing is chosen for the user.
class BehaviourGallery final : public FormDialog
{
    Q_OBJECT

public:
    /// With no `tile`, it suggests a character that `tiles` does not have.
    BehaviourGallery(const SettingsSchema &schema, TileTable tiles, std::optional<Tile> tile, QWidget *parent);

    Tile tile() const;

    /// The key, "is" or "like", and its value.
    std::pair<QString, YamlValue> choice() const;
    const Behaviour &behaviour() const { return *chosen().behaviour; }
    QString name() const { return chosen().name.toString(); }

private:
    const TileType &chosen() const;
    void suggestCharacter();
    void check();

    TileTable m_tiles;
    QList<TileType> m_choices;
    QListWidget *m_list;
    QLineEdit *m_character;
};

} // namespace tw
