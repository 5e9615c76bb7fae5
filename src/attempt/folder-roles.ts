// What a folder is for, as far as its name can tell.

const TEST = /^(tests?|specs?|__tests__|__mocks__|features|step_definitions|cypress|e2e)$/i;
const FOREIGN =
  /^(\..*|node_modules|bower_components|jspm_packages|vendors?|coverage|__MACOSX|__pycache__|site-packages|htmlcov)$/i;
const ASSET = /^(images?|img|css|styles?|stylesheets|fonts|docs?|screenshots|views)$/i;
const BUILT = /^(dist|build|out|target|obj)$/i;
const SOURCE =
  /^(src|source|lib|js|javascripts?|ts|typescript|public|app|scripts|static|assets|models?|www|jasmine(-standalone.*)?)$/i;

export const isTestFolder = (name: string): boolean => TEST.test(name);
export const isForeignFolder = (name: string): boolean => FOREIGN.test(name);
export const isAssetFolder = (name: string): boolean => ASSET.test(name);
export const isBuiltFolder = (name: string): boolean => BUILT.test(name);
export const isSourceFolder = (name: string): boolean => SOURCE.test(name);
