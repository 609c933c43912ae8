"""Prints a SAM template as the CloudFormation that is deployed: transform_template.py FILE."""

import json
import sys
from pathlib import Path

from samtranslator.translator.transform import transform
from samtranslator.yaml_helper import yaml_parse


def main(path: Path) -> None:
    """Stands in for `sam package` by giving each function's code an address."""
    template = yaml_parse(path.read_text(encoding="utf-8"))
    for resource in template["Resources"].values():
        if resource["Type"] == "AWS::Serverless::Function":
            resource["Properties"]["CodeUri"] = "s3://packaged/code.zip"
        elif resource["Type"] == "AWS::Serverless::StateMachine":
            # Inline, so that the linter reads it too.
            definition = path.parent / resource["Properties"].pop("DefinitionUri")
            resource["Properties"]["Definition"] = json.loads(
                definition.read_text(encoding="utf-8")
            )
    print(json.dumps(transform(template, {}, None), indent=1))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
