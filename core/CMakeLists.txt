tilewright_library(tilewright_core)
set_target_properties(tilewright_core PROPERTIES AUTOMOC ON)
target_link_libraries(tilewright_core PUBLIC Qt6::Core Qt6::Concurrent PRIVATE box2d::box2d ${YAML_TARGET} ZLIB::ZLIB)
target_precompile_headers(tilewright_core PRIVATE
    <QDir> <QHash> <QList> <QMap> <QRect> <QRegularExpression> <QSet> <QStringList>
    <algorithm> <functional> <memory> <optional> <variant>)
qt_add_resources(tilewright_core probe PREFIX /probe BASE project/probe FILES project/probe/arcade_probe.py)
if(box2d_VERSION VERSION_GREATER_EQUAL 3)
    set_source_files_properties(geometry/box2d_polygon.cpp PROPERTIES
        COMPILE_DEFINITIONS TILEWRIGHT_BOX2D_3=${box2d_VERSION_MINOR})
endif()
