//! The files of a starter, or of a game of one's own. Such a project needs nothing of the checkout.

use toml_edit::{Array, DocumentMut, value};

use crate::Result;
use crate::exercise::Exercise;
use crate::files::Files;
use crate::manifest::{self, Root};

const TEMPLATES: &str = "crates/homework/templates";

/// A project's files, and its top manifest, which gets its profile last.
pub(crate) struct Project {
    pub(crate) files: Files,
    pub(crate) root: Root,
}

impl Project {
    /// What a student gets. The student's part is `src/`, and all else is under `given/`.
    /// `source` is `blank` or `solved`.
    pub(crate) fn starter(exercise: &Exercise, source: &str) -> Result<Self> {
        let templates = Files::built_in(&format!("{TEMPLATES}/starter"));
        let mut project = Self::without_program(exercise, source)?;
        let manifest = templates.text("program.toml")?.replace("EXERCISE", &exercise.name);
        project.add_part(exercise, "program", manifest.parse()?, &["rules"])?;
        if exercise.has_window() {
            project.files.add("given/program/freeze.rs", templates.bytes("freeze.rs")?);
        }
        for picture in exercise.pictures() {
            project.files.add(
                &format!("given/program/{picture}"),
                Files::built_in("assets").bytes(picture)?,
            );
        }
        project.root.set_members(&["given/program", "given/bridge"]);
        project.root.often_built = vec!["rules".into(), "bridge".into(), exercise.name.clone()];
        Ok(project)
    }

    /// All that the checks need. The grader has no use for the program and its many libraries.
    pub(crate) fn without_program(exercise: &Exercise, source: &str) -> Result<Self> {
        let templates = Files::built_in(&format!("{TEMPLATES}/starter"));
        let mut project = Self::new(templates.text("root.toml")?)?;
        let files = &mut project.files;
        files.add_folder("src", exercise.files.folder(source));
        files.add("src/rules.rs", exercise.stamp() + files.text("src/rules.rs")?);

        let brief = exercise.files.text("brief.md")?;
        let mut advice = templates.text("working.md")?.to_owned();
        if exercise.forbids_unsafe() {
            advice += templates.text("long-play.md")?;
        }
        if exercise.has_window() {
            advice += templates.text("replays.md")?;
        }
        files.add("README.md", brief.replace("## Steps\n", &format!("{advice}\n## Steps\n")));
        files.add("given/bridge/brief.md", brief);
        let main =
            templates.text("bridge.rs")?.replace("STARTER_VERSION", &exercise.starter.to_string());
        files.add(
            "given/bridge/main.rs",
            main.replace("SECONDS_PER_STEP", &exercise.seconds_per_step.to_string()),
        );

        if exercise.forbids_unsafe() {
            project.root.forbid_unsafe();
        }
        for library in exercise.libraries("rules") {
            project.root.depend_on(library);
            project.add_library(Some(exercise), library)?;
        }
        project.add_part(
            exercise,
            "checks",
            templates.text("checks.toml")?.parse()?,
            &["checker"],
        )?;
        let mut bridge: DocumentMut = templates.text("bridge.toml")?.parse()?;
        bridge["features"]["default"] = value(Array::from_iter(exercise.features()));
        project.add_part(exercise, "bridge", bridge, &["checker", "checks", "rules"])?;
        project.root.set_members(&["given/bridge"]);
        Ok(project)
    }

    /// A small game.
    pub(crate) fn game(name: &str) -> Result<Self> {
        let templates = Files::built_in(&format!("{TEMPLATES}/game"));
        let fill_in = |file| templates.text(file).map(|text| text.replace("GAME-NAME", name));
        let manifest = fill_in("root.toml")?;
        let mut project = Self::new(&manifest)?;
        project.files.add("src/main.rs", templates.bytes("main.rs")?);
        project.files.add("src/robot.png", templates.bytes("robot.png")?);
        project.files.add("README.md", fill_in("readme.md")?);
        for library in manifest::inherited(&manifest.parse()?) {
            project.add_library(None, &library)?;
        }
        Ok(project)
    }

    fn new(manifest: &str) -> Result<Self> {
        let checkout = Files::built_in("");
        let mut files = Files::default();
        files.add("given/LICENSE", checkout.bytes("LICENSE")?);
        files.add(".rustfmt.toml", checkout.bytes(".rustfmt.toml")?);
        files.add(".gitignore", "/target\n/failure.replay\n");
        // Cargo cuts this down to what is used here, and keeps the versions that the checkout tested.
        files.add("Cargo.lock", checkout.bytes("Cargo.lock")?);
        Ok(Self { files, root: Root::new(manifest, checkout.text("Cargo.toml")?)? })
    }

    /// Adds the exercise's `given/PART`, with a manifest that names its libraries.
    fn add_part(
        &mut self,
        exercise: &Exercise,
        part: &str,
        mut manifest: DocumentMut,
        always: &[&str],
    ) -> Result<()> {
        let folder = format!("given/{part}");
        self.files.add_folder(&folder, exercise.files.folder(&folder));
        for library in [always, &exercise.libraries(part)].concat() {
            manifest::depend_on(&mut manifest, library);
            self.add_library(Some(exercise), library)?;
        }
        self.files.add(&format!("{folder}/Cargo.toml"), manifest.to_string());
        Ok(())
    }

    /// Makes a library known to the project. One of the exercise's own, or of the checkout, is
    /// copied to `given/NAME`, and so are those that it needs.
    fn add_library(&mut self, exercise: Option<&Exercise>, name: &str) -> Result<()> {
        if self.root.knows(name) {
            return Ok(());
        }
        let folder = format!("given/{name}");
        let own = exercise.map(|exercise| exercise.files.folder(&folder)).unwrap_or_default();
        let mut library = if name == "rules" {
            self.root.add_local(name, ".");
            return Ok(());
        } else if !own.0.is_empty() {
            self.root.add_local(name, &folder);
            own
        } else if let Some(source) = self.root.add_from_checkout(name, &folder)? {
            Files::built_in(&source)
        } else {
            return Ok(());
        };
        // A part such as `checks` has no manifest until `add_part` gives it one.
        if let Ok(text) = library.text("Cargo.toml") {
            let mut manifest = text.parse()?;
            manifest::keep_only_the_library(&mut manifest);
            library.add("Cargo.toml", manifest.to_string());
            self.files.add_folder(&folder, library);
            for needed in manifest::inherited(&manifest) {
                self.add_library(exercise, &needed)?;
            }
        }
        Ok(())
    }
}
