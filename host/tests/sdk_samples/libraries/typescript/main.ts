/** Puts what each of the usual libraries gives into a ConfigMap. */

import Ajv from "ajv";
import { addDays } from "date-fns";
import dayjs from "dayjs";
import Handlebars from "handlebars";
import { load } from "js-yaml";
import { Deployment } from "kubernetes-models/apps/v1";
import _ from "lodash";
import { Kind, kinds, Plugin, s } from "oarlock";
import semver from "semver";
import { v4, validate } from "uuid";
import { stringify } from "yaml";
import { z } from "zod";

const GREETING = new Kind("example.com/v1alpha1", "Greeting", "greetings").withSpec(
  s.object({ message: s.string() }),
);

export default new Plugin("greeter", "0.1.0").define(GREETING).control(GREETING, {
  owns: [kinds.CONFIG_MAP],
  reconcile({ spec }, cx): void {
    const newYear = new Date("2030-01-01T00:00:00Z");
    const data = {
      ajv: String(new Ajv().validate({ type: "integer" }, spec.message)),
      "date-fns": addDays(newYear, 2).toISOString(),
      dayjs: dayjs(newYear).add(1, "month").format("YYYY-MM-DD"),
      handlebars: Handlebars.compile("{{message}}!")(spec),
      "js-yaml": JSON.stringify(load("a: [1]")),
      "kubernetes-models": new Deployment({ metadata: { name: "web" } }).apiVersion,
      lodash: _.kebabCase(`${spec.message} There`),
      semver: String(semver.inc("1.2.3", "minor")),
      uuid: String(validate(v4())),
      yaml: stringify(spec).trim(),
      zod: z.object({ message: z.string().min(1) }).parse(spec).message,
    };
    cx.apply(kinds.CONFIG_MAP.object("results", { data }));
  },
});
