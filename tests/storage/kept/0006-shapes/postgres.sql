SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE EXTENSION IF NOT EXISTS pg_trgm WITH SCHEMA public;
COMMENT ON EXTENSION pg_trgm IS 'text similarity measurement and index searching based on trigrams';
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.approval_requests (
    project text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    release integer NOT NULL,
    force_reason text,
    percent integer,
    created_at text NOT NULL COLLATE pg_catalog."C",
    created_by text NOT NULL
);
CREATE TABLE public.approvals (
    project text NOT NULL COLLATE pg_catalog."C",
    release integer NOT NULL,
    token_id text NOT NULL COLLATE pg_catalog."C",
    created_at text NOT NULL COLLATE pg_catalog."C",
    created_by text NOT NULL
);
CREATE TABLE public.audit (
    project text NOT NULL COLLATE pg_catalog."C",
    id integer NOT NULL,
    at text NOT NULL COLLATE pg_catalog."C",
    actor text NOT NULL,
    token_id text COLLATE pg_catalog."C",
    action text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL,
    details text NOT NULL
);
CREATE TABLE public.batches (
    project text NOT NULL COLLATE pg_catalog."C",
    id integer NOT NULL,
    summary text NOT NULL,
    changes text NOT NULL,
    retry_key text COLLATE pg_catalog."C",
    result bytea
);
CREATE TABLE public.captures (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    details text NOT NULL,
    frame_times bytea NOT NULL
);
CREATE TABLE public.channels (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    release integer NOT NULL,
    revision integer NOT NULL,
    updated_at text NOT NULL COLLATE pg_catalog."C",
    updated_by text NOT NULL,
    rollout_release integer,
    rollout_percent integer,
    last_rollback integer DEFAULT 0 NOT NULL,
    deleted boolean DEFAULT false NOT NULL
);
CREATE TABLE public.judgements (
    project text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL COLLATE pg_catalog."C",
    answer bytea NOT NULL
);
CREATE TABLE public.level_revisions (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    message text NOT NULL,
    created_at text NOT NULL COLLATE pg_catalog."C",
    created_by text NOT NULL,
    document text NOT NULL,
    origin text NOT NULL,
    imported boolean DEFAULT false NOT NULL,
    unseen text DEFAULT '[]'::text NOT NULL
);
CREATE TABLE public.levels (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL
);
CREATE TABLE public.policies (
    project text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    rules text NOT NULL
);
CREATE TABLE public.profile_aliases (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    alias text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.profile_tags (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    tag text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.profiles (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    search_text text NOT NULL,
    base text COLLATE pg_catalog."C",
    updated_at text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    measured text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    apex_time double precision,
    apex_height double precision,
    fall_time double precision,
    airtime double precision,
    range double precision,
    landing_speed double precision,
    min_apex_height double precision,
    min_airtime double precision,
    max_height double precision,
    impact_angle_deg double precision,
    max_range double precision,
    best_angle_deg double precision,
    judged text DEFAULT ''::text COLLATE pg_catalog."C",
    failing boolean DEFAULT false NOT NULL,
    failures text DEFAULT '[]'::text NOT NULL
);
CREATE TABLE public.projects (
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    settings text NOT NULL,
    draft_version integer NOT NULL,
    updated_at text NOT NULL COLLATE pg_catalog."C",
    first_import_at text COLLATE pg_catalog."C",
    imported_settings text
);
CREATE TABLE public.release_levels (
    project text NOT NULL COLLATE pg_catalog."C",
    release integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL
);
CREATE TABLE public.release_profiles (
    project text NOT NULL COLLATE pg_catalog."C",
    release integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL
);
CREATE TABLE public.releases (
    project text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    details text NOT NULL,
    settings text NOT NULL,
    bundle bytea NOT NULL,
    retry_key text COLLATE pg_catalog."C"
);
CREATE TABLE public.report_rows (
    project text NOT NULL COLLATE pg_catalog."C",
    report integer NOT NULL,
    profile text NOT NULL COLLATE pg_catalog."C",
    fps double precision NOT NULL,
    drift_percent double precision NOT NULL
);
CREATE TABLE public.reports (
    project text NOT NULL COLLATE pg_catalog."C",
    id integer NOT NULL,
    verdict text NOT NULL COLLATE pg_catalog."C",
    label text NOT NULL COLLATE pg_catalog."C",
    worst_drift_percent double precision NOT NULL,
    created_at text NOT NULL COLLATE pg_catalog."C",
    summary text NOT NULL,
    body bytea NOT NULL,
    gate boolean DEFAULT false NOT NULL
);
CREATE TABLE public.revisions (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    message text NOT NULL,
    created_at text NOT NULL COLLATE pg_catalog."C",
    created_by text NOT NULL,
    document text NOT NULL,
    hotfix_of integer,
    renamed_at text COLLATE pg_catalog."C",
    imported boolean DEFAULT false NOT NULL,
    unseen text DEFAULT '[]'::text NOT NULL
);
CREATE TABLE public.served_releases (
    project text NOT NULL COLLATE pg_catalog."C",
    release integer NOT NULL,
    channel text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.shares (
    id text NOT NULL COLLATE pg_catalog."C",
    secret_hash text NOT NULL COLLATE pg_catalog."C",
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    created_at text NOT NULL COLLATE pg_catalog."C",
    created_by text NOT NULL,
    label text DEFAULT ''::text NOT NULL
);
CREATE TABLE public.tokens (
    id text NOT NULL COLLATE pg_catalog."C",
    secret_hash text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    role text NOT NULL COLLATE pg_catalog."C",
    project text COLLATE pg_catalog."C",
    channels text NOT NULL,
    expires_at text COLLATE pg_catalog."C",
    created_at text NOT NULL COLLATE pg_catalog."C",
    created_by text NOT NULL
);
CREATE TABLE public.traces (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    details text NOT NULL,
    frames bytea NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0006');
INSERT INTO public.approval_requests VALUES ('game', 'beta', 4, 'To keep a request', NULL, '2027-01-03T01:43:01.432258Z', 'admin');
INSERT INTO public.approvals VALUES ('game', 3, '0664207c4ae9b6715cc6', '2027-01-03T01:42:27.286737Z', 'designer');
INSERT INTO public.audit VALUES ('demo', 1, '2027-01-03T01:42:00.382297Z', 'admin', NULL, 'project.created', 'demo', '{"title":"Demo","loop":{},"fps":[30,60,120,144,240],"tolerance_percent":5,"unit":"m","min_slack":0.05}');
INSERT INTO public.audit VALUES ('demo', 2, '2027-01-03T01:42:00.382297Z', 'admin', NULL, 'profile.saved', 'symmetric', '{"revision":1,"message":"Start the demo"}');
INSERT INTO public.audit VALUES ('demo', 3, '2027-01-03T01:42:00.382297Z', 'admin', NULL, 'profile.saved', 'asymmetric', '{"revision":1,"message":"Start the demo"}');
INSERT INTO public.audit VALUES ('demo', 4, '2027-01-03T01:42:00.382297Z', 'admin', NULL, 'profile.saved', 'variable-height', '{"revision":1,"message":"Start the demo"}');
INSERT INTO public.audit VALUES ('demo', 5, '2027-01-03T01:42:00.382297Z', 'admin', NULL, 'profile.saved', 'grenade', '{"revision":1,"message":"Start the demo"}');
INSERT INTO public.audit VALUES ('demo', 6, '2027-01-03T01:42:00.382297Z', 'admin', NULL, 'level.saved', 'first-steps', '{"revision":1,"message":"Start the demo"}');
INSERT INTO public.audit VALUES ('game', 1, '2027-01-03T01:42:26.238978Z', 'admin', NULL, 'project.created', 'game', '{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}');
INSERT INTO public.audit VALUES ('game', 2, '2027-01-03T01:42:26.262980Z', 'admin', NULL, 'profile.saved', 'héroïne', '{"revision":1,"message":"First"}');
INSERT INTO public.audit VALUES ('game', 3, '2027-01-03T01:42:26.344658Z', 'admin', NULL, 'profile.saved', 'grenade', '{"revision":1,"message":""}');
INSERT INTO public.audit VALUES ('game', 4, '2027-01-03T01:42:26.362537Z', 'admin', NULL, 'profile.saved', 'gone', '{"revision":1,"message":""}');
INSERT INTO public.audit VALUES ('game', 5, '2027-01-03T01:42:26.386137Z', 'admin', NULL, 'profile.deleted', 'gone', '{"revision":1}');
INSERT INTO public.audit VALUES ('game', 6, '2027-01-03T01:42:26.399482Z', 'admin', NULL, 'capture.saved', 'deck', '{"sha256":"ba7da2340103f6f9f92282b838cf3abe80b023cd50322da3f224c41ebf27e9ea"}');
INSERT INTO public.audit VALUES ('game', 7, '2027-01-03T01:42:26.882409Z', 'admin', NULL, 'report.created', '1', '{"verdict":"fail","label":""}');
INSERT INTO public.audit VALUES ('game', 8, '2027-01-03T01:42:27.017750Z', 'admin', NULL, 'report.created', '2', '{"verdict":"fail","label":"release gate"}');
INSERT INTO public.audit VALUES ('game', 9, '2027-01-03T01:42:27.017750Z', 'admin', NULL, 'release.created', '1', '{"notes":"","base":null,"channel":"live","report_id":2,"forced_by":"admin","force_reason":"To keep a forced one","overrode":["checks_failed"],"warnings":[],"unjudged":[]}');
INSERT INTO public.audit VALUES ('game', 10, '2027-01-03T01:42:27.017750Z', 'admin', NULL, 'channel.moved', 'live', '{"release":1,"previous":null,"force_reason":"To keep a forced one","overrode":["checks_failed"],"breaks":[]}');
INSERT INTO public.audit VALUES ('game', 11, '2027-01-03T01:42:27.043874Z', 'admin', NULL, 'profile.saved', 'héroïne', '{"revision":2,"message":""}');
INSERT INTO public.audit VALUES ('game', 12, '2027-01-03T01:42:27.076358Z', 'admin', NULL, 'report.created', '3', '{"verdict":"pass","label":"release gate"}');
INSERT INTO public.audit VALUES ('game', 13, '2027-01-03T01:42:27.076358Z', 'admin', NULL, 'release.created', '2', '{"notes":"","base":1,"channel":"live","report_id":3,"forced_by":null,"force_reason":null,"overrode":[],"warnings":[],"unjudged":[]}');
INSERT INTO public.audit VALUES ('game', 14, '2027-01-03T01:42:27.076358Z', 'admin', NULL, 'channel.moved', 'live', '{"release":2,"previous":1}');
INSERT INTO public.audit VALUES ('game', 15, '2027-01-03T01:42:27.095039Z', 'admin', NULL, 'channel.moved', 'live', '{"release":1,"previous":2}');
INSERT INTO public.audit VALUES ('game', 16, '2027-01-03T01:42:27.098464Z', 'admin', NULL, 'profile.saved', 'coins', '{"revision":1,"message":""}');
INSERT INTO public.audit VALUES ('game', 17, '2027-01-03T01:42:27.104871Z', 'admin', NULL, 'profile.saved', 'wings', '{"revision":1,"message":""}');
INSERT INTO public.audit VALUES ('game', 18, '2027-01-03T01:42:27.116674Z', 'admin', NULL, 'profile.saved', 'skater', '{"revision":1,"message":""}');
INSERT INTO public.audit VALUES ('game', 19, '2027-01-03T01:42:27.127682Z', 'admin', NULL, 'profile.renamed', 'wings', '{"to":"winged"}');
INSERT INTO public.audit VALUES ('game', 20, '2027-01-03T01:42:27.127682Z', 'admin', NULL, 'profile.saved', 'winged', '{"revision":2,"message":"Rename wings to winged"}');
INSERT INTO public.audit VALUES ('game', 21, '2027-01-03T01:42:27.180183Z', 'admin', NULL, 'profile.saved', 'winged', '{"revision":3,"message":"Scale airtime by 1.1"}');
INSERT INTO public.audit VALUES ('game', 22, '2027-01-03T01:42:27.180183Z', 'admin', NULL, 'batch.applied', '1', '{"kind":"adjustment","message":"Scale airtime by 1.1","profile_count":1}');
INSERT INTO public.audit VALUES ('game', 23, '2027-01-03T01:42:27.221621Z', 'admin', NULL, 'level.saved', 'cave', '{"revision":1,"message":""}');
INSERT INTO public.audit VALUES ('game', 24, '2027-01-03T01:42:27.241822Z', 'admin', NULL, 'channel.policy_changed', 'beta', '{"strict":true,"approvals":1,"after":null,"fps":[30]}');
INSERT INTO public.audit VALUES ('game', 25, '2027-01-03T01:42:27.261538Z', 'admin', NULL, 'profile.hotfixed', 'héroïne', '{"revision":3,"message":"Hotfix of max_fall_speed, in release 3"}');
INSERT INTO public.audit VALUES ('game', 26, '2027-01-03T01:42:27.261538Z', 'admin', NULL, 'report.created', '4', '{"verdict":"pass","label":"release gate"}');
INSERT INTO public.audit VALUES ('game', 27, '2027-01-03T01:42:27.261538Z', 'admin', NULL, 'release.created', '3', '{"notes":"","base":2,"channel":"old","report_id":4,"forced_by":null,"force_reason":null,"overrode":[],"warnings":[],"unjudged":[]}');
INSERT INTO public.audit VALUES ('game', 28, '2027-01-03T01:42:27.261538Z', 'admin', NULL, 'channel.moved', 'old', '{"release":3,"previous":null}');
INSERT INTO public.audit VALUES ('game', 29, '2027-01-03T01:42:27.279043Z', 'admin', NULL, 'token.created', 'designer', '{"id":"0664207c4ae9b6715cc6","role":"designer","project":"game","channels":["beta"],"expires_at":null}');
INSERT INTO public.audit VALUES ('game', 30, '2027-01-03T01:42:27.286737Z', 'designer', '0664207c4ae9b6715cc6', 'release.approved', '3', '{}');
INSERT INTO public.audit VALUES ('game', 31, '2027-01-03T01:42:27.295483Z', 'admin', NULL, 'channel.deleted', 'old', '{"release":3}');
INSERT INTO public.audit VALUES ('game', 32, '2027-01-03T01:42:27.314587Z', 'admin', NULL, 'channel.moved', 'live', '{"release":1,"previous":1,"rollout":{"release":3,"percent":10}}');
INSERT INTO public.audit VALUES ('game', 33, '2027-01-03T01:42:52.796336Z', 'admin', NULL, 'report.created', '5', '{"verdict":"fail","label":"release gate"}');
INSERT INTO public.audit VALUES ('game', 34, '2027-01-03T01:42:52.796336Z', 'admin', NULL, 'release.created', '4', '{"notes":"","base":null,"channel":null,"report_id":5,"forced_by":"admin","force_reason":"To keep one with a level","overrode":["checks_failed"],"warnings":[],"unjudged":[]}');
INSERT INTO public.audit VALUES ('game', 35, '2027-01-03T01:43:01.337426Z', 'admin', NULL, 'level.saved', 'drawn', '{"revision":1,"message":"Import"}');
INSERT INTO public.audit VALUES ('game', 36, '2027-01-03T01:43:01.357628Z', 'admin', NULL, 'level.saved', 'unplayed', '{"revision":1,"message":"Import"}');
INSERT INTO public.audit VALUES ('game', 37, '2027-01-03T01:43:01.408481Z', 'admin', NULL, 'level.saved', 'hills', '{"revision":1,"message":"Import"}');
INSERT INTO public.audit VALUES ('game', 38, '2027-01-03T01:43:01.432258Z', 'admin', NULL, 'channel.approval_asked', 'beta', '{"release":4,"force_reason":"To keep a request","percent":null}');
INSERT INTO public.audit VALUES ('game', 39, '2027-01-03T01:43:01.462293Z', 'admin', NULL, 'trace.saved', 'hop', '{"sha256":"362de02400ee3abf7ac4729e871aeaa6d07dad144592d626756e2533a943544f"}');
INSERT INTO public.audit VALUES ('game', 40, '2027-01-03T01:43:01.473826Z', 'admin', NULL, 'share.created', 'héroïne', '{"id":"0664207e54b0c8b8dc28","revision":2,"label":""}');
INSERT INTO public.audit VALUES ('game', 41, '2027-01-03T01:43:01.481625Z', 'admin', NULL, 'token.created', 'game', '{"id":"0664207e54cd752d42b0","role":"game","project":"game","channels":["live"],"expires_at":null}');
INSERT INTO public.batches VALUES ('game', 1, '{"id":1,"kind":"adjustment","message":"Scale airtime by 1.1","profile_count":1,"created_at":"2027-01-03T01:42:27.180183Z","created_by":"admin"}', '{"revisions":{"winged":[2,3]},"levels":{},"settings":null,"imported_settings":null}', '899cd0d55b4824988a884d849680abf2', '\x1f8b08000000000000039554db8ee3200cfd179e2bc4c5e6925f198d22dad036ab24132569674755ff7d4d9b0c693b2bed828400fb60fb1ce0c2b661da1d5921376c37c430c58a156fef1b76eaab79c13eebee4033daac6213bf3dc6384d64195971b99269f82a8753c78a7d68c648ebfa10c789154ca188c60b1342d8ef5155a02b0d5bdc0ae376011d320a7c0c14810e7abbb02eb4915073cc0ddb0f1f2d2bd4864d1facd01bd68721b429263b8b34deed12b9b9bb48e0d2e54e991d8670aea7aff2d4677f2db8b8fb2be0d66bed1c286f51adfcab8fcf2e231017042007cc9d10547739f63111b3b8bbc5db726573d7e41deaa1fc756afbf2df0a20c43934a738f3dcc669a8773702421f7f97539df85a8e111c67aa6866a5cf0d526937c431d687e39431c005ceb1d314334658c2909ecd4b14ed40a4e2a543a4412e31412900425a015218abeee53ea3bdf8194d59aed01212b5e966642cb1a995369a8c0e40027e93bcde96046c4257d11d7ad645298e8e1293d66821dd4c9622b6345d020d4a78853a89dad65df9235f921ba5f48a5a370bf7b86ff472c82b0180c27969ac40ebb4cf928147ef84d3949c51fa467f1bfe53b124591d9bea7645c65d685691ef8f46f2a44b422f6be173978f2f4670a70c80514e782fad7e7e1faff6d56b4852af8fbe52a39fa389e7d8dcf2fbcb97f3f8d55caf7f007ab82c5fa6040000');
INSERT INTO public.captures VALUES ('game', 'deck', '{"name":"deck","frames":61,"skipped":0,"generated":0,"mean_fps":57.98479087452471,"application":null,"sha256":"ba7da2340103f6f9f92282b838cf3abe80b023cd50322da3f224c41ebf27e9ea","created_at":"2027-01-03T01:42:26.399482Z","created_by":"admin"}', '\xd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913f9a9999999999a93f');
INSERT INTO public.channels VALUES ('game', 'live', 1, 4, '2027-01-03T01:42:27.314587Z', 'admin', 3, 10, 4, false);
INSERT INTO public.channels VALUES ('game', 'old', 3, 2, '2027-01-03T01:42:27.295483Z', 'admin', NULL, NULL, 2, true);
INSERT INTO public.judgements VALUES ('game', '12b5c0a8dec0db083fe8392219e66211', '\x1f8b08000000000000036dcc4b0a84301004d0ab14593920821d3fe06d9a99163f1d0d89830bf1ee93c9dac5db54157599b70a878863125065e170b2aa199ef30123cf1ac1076c8dd1c712e72441f26cf93a0f2fbce69e2aaa51b0c63dafa984b54993b44997f4ff07f0f60111dc1ee465ee1f70927b8191000000');
INSERT INTO public.judgements VALUES ('game', '12d060288c47b90e4ccd2e46668a28d7', '\x1f8b0800000000000003b5574d8fdb3610fd2b84804513c0314889a448df7a6b2f3db6872250b4166d33d117f4e15d37f07fef2325cb96d6715204d5c1b0c81139efbde1ccf06bf0c59659b0093ef7451dac82beb41dde0afcadd3262dda60f33538d260c3c255b06fd2a3ed4e495f079b885edfb3eaa50c3642ac82439567496dca34ef4ec1265c63a8e9cba4ad8dc126eabc0a8ea6c9ecd6edb14b6d8e6d1a93b655897dfe0eb6b9499b96740743c275440af292e6f98638c396a41d8928d9d5ed8abc1c4c63bc99f39ad426fde2e7c37548c9bb346f2bf726f45a73f7c1fbe0e32ac8abaa76584cb9b7a5c1f6797534d8de969d018eae6a30d69ac226b6a873bbb55d62fadc3430e9ecf64b02137c45d7d42db5b75b58bb714c17e96b9275e39c7b693b538faf6dffecde808ead82ac49f7c9ae6a0a7c5ba799dbdd0f554d66dceee9ae334d32923a2e3c3237addd61d6e48e5a3a88d582ee26294ce79688bcdd0b543089936e072e0c28aefa324bf05db5752b5f86d3da6041ebc8e8eb918aa6ae728f74b471044f0eee6cd37630c45c9e6cd3fa9b9e5f02234ff7d34a852d6f99197c2a9c08830562c3bca62e32be5e3c2b3ce37cf4f460ecfed039e89cce1e67609b8bb9d482332d6215091a6925b1555aee3125d64246919032948a464ce9b3f3e2c545ded760e7347231dddaa2770c646ffc88e4fc79eb5738774451251895910a75ace2f0c611ce6f27ddb1c81abb5b42c7cb735be5bd93e303488be68fc21135cdd694f8ee835acfe6b8382fbc5b2c16ce29640f173bdfe05a3ac5b89040c2454825639163e5ba10a254731d72ce221669aac2f344c2621dc6a4e00abf4c72a5a9668f97c13a9f6de763beecf3fc7aee92ccb65d5a6ebd0242c948c6b1543a16da5132eaec33c343a95514b3982280fc9f307a2bb5c61323d6221d51bd149e51c5a988240d95566c26bc9271c843a54244a0f841e1990c11265c4bff27d6338ef99ac6348e624e39fe481f4d8f94674eef30a25cc2d805e17c3126658c13a27184a0297b2c3d8e930879cc63815318e9856692f190ea08a252469978a03d8e03ce6cac155c8bc452fbe53a3f267ea843c9751c4209ad010435e0983636ed6c55be119cdea88d3f42a90589309929ce643cd3dc738aa3ace3188e2222049fe0ba598650d44c31c59582549123f6256d4a5bee8704b4ad329788a79c8cc8309dab909be0d76be53b9e489e96594b7caacc4fa42a095d1157f04a3294b65f5ae2732b5626352ad4504f4bf3da91312dafc9ef3b62f15a99967c72c5fbd3ca1b8d78aea596d896209ef1c404bb975547c6bc46da35f9a3cff6867c3ad24fe4f98409f644ba8ab4a6eb7283f5d781e31c65a2eb1b73916a7b3070c9232e5347ddfda2efaaeea976d3680fb687e04edf30d1f3bf750d2bbf159c5f9488639af766ccf7ed2175e0982ff655dfb8d80b108b69760a96f9e6fadd32793c5ce5a30bf006d2faa82da06d379c3f3d7b5ce6bde9de266f279ebe81bc582176320488415881c0e0ecfc1ec53954f5550a34190d1a9f5b2deab46d6fb580fd86b841e33730b03c911dfa48437c0335a3f42e30c457148b18479d23ff28edface25ac91cf69d79b933a44ac92175845df76e4d9877451e12f5b8b19c091e409e3908e1f411cbef8499472ad916662810aa524555a8b09e5d35df17c2a71e05c2d7c02a2bc7ac1196b49665abb2f07b04ee1dc16d6b3a09f66407768809bf60ab4ebcbd2e439b2c443b4c3673fad292ab78c42d43c1aa2308aef446a551ae2f239d9a23d6c9ca0425f047518b7151c47e7e9079eabec84bcb33798c1088e380370f8916647eb0e128e6e630a039537c1a5074633dce4c6097db917ccee014bb3f3cd6de87c87aeeb1de6e358d193a9824130811649a327403d0d231edd14a29919e7e80751534193d6284043a4255599c3f5aee9cd0d457fd9ee402e6e923fbd9b2be2b776e25fc2dd55cf274fd3b4a51be34f0399889441d8b54f56134d3bfb6ab264bcdf5c18bab906c9b7f7a09fa1c8771dd31387f22e43c385ea7b9ca4c43b4f9c53a4da1149c96fff5c43c72740ef38b1a51f71867798834ff1923957c8bfc3dcb66a1ab3454f998c6c4cfc9ddfdea8715761cb5bf55a29f1e6662dd7320cff3bab213a0d4671f6b87287ef2eabb052524c56f247e2cee37037ce964c78092eb697aee1dd9192111db9a2232338720b8e0cd8dedf55207ca300c6f41d0500be43d6319d67e2fc2fb29fbff1d5100000');
INSERT INTO public.judgements VALUES ('game', 'cb3965f46b4405fd3ef528fde6442f73', '\x1f8b0800000000000003a5565d6fa33814fd2b1652b52f1964631be3bccde3beec1f58ada80b4ee21930084c3a5195ffbec740d2269d69471a1221fc75ef3de75cfbfa25f9ee7c9d6c936f53db279b64f22ea0d5e2b3378369c764fb921c69b2657c93ec077374e1544e7db2e5f4b55d77cf3ed94ab9490e5d5397bdf5a609a7649ba5e81a265f8ebdb570529c37c9d10eb5aba28fde8c23dc0cd68c9d879f7fffdb244dd7f5d1a3f57be72d2635ddd16292f3c1c25be806f48db675a56bfbc6552e94766aec8029c155df4b4cc12a9ad2686aef2acc8efd186ecd8fb20eeb586c8cc1f66b739c9e620b31b04d520f665feebaa19d43aca3f7b9ab1b6a1bbd9b5db043b9425f0daff8aeb603466d1309a00ba5234819cad6866882cff39ec1952d23c13bd38c16447493af4bacebaa68f9d26d7a0b832e9231f52b1543df3533d2754e14ef1ae0ce0d63c0448c356565fa5f467e91af31fbaba5d6f9b7cc2c31b55184650614b43f4cd4efe512593b332ef8ed23d7c80fd6ed0f215251b0fccda330ee86cb6a2539572ca3ba505aea42c0b3f17b0ce529cd728d9fd294e7aa50e718d4734c97976417258b8938ba768a84d4efc2e2faf651efc2ca6f03e19a0a95b3f57d8d43a69a65bca05aaeef734c0bb7bb27028da7b16ba628ce175078c74a816d6587ca7aacfba2d25c679caae5ada838df0577672cbb21108cfcda18083bbfc1751f15133ce352d38233adb4c8d45b4b2cd59465794e3356e405483f5f59b8b3c3989045a13057ca824b917d6c0676beb9306f013f35cdeb362c6b3706e3ab59815c30ae732af222436c929f37abd052a75a7ca4b5600a8894a4cb877e9f82b19b53e82a9564739add499ff1bc9019e32050de6acf0a2d0aa6186532ff4ded599e092d0163fee031f8577a78aa84464eaf6f9acb4fd4673176f0a2a8662047e85b6b85c8334999cea4ce2513d927f20b253301dd8aac28f43bdd8410885aab2c32223ed25f15f0a93874e6687d62e7f71280674899bca0322f98e4b9e0671486a3199c09aef3ef54a777aa17f75b7ca5ee55767e233bc593718dbd89bfd0229748ea2be2799c817128a428f251214562023c9bc13bbf5f0ea2aaabe3f97c3daa911f3618870a907c0d84538204de90e38934c6d723994fd0e6443a4fe8868c1d319e2c15efaf91cc472e2c931e856b24e16089b73f02594feb94fcbd230ecdce8ee43156dec7cd3c698544ccc5217123415667221304de7d17c892e4928c29f967aaf7963c1ee923793a61803d90d091d186d058d84f93c83aaa4798067b91ab3a58843423f626b297548d35c312649672d29267149d588c4f7d1c466daf0ec94f8afe959e9f1ad892380df880c562ed89ec7015b164aeeeb1b0b90651ad5786d60c606e4e8b16d4cd82737af3c4f3edcdc5e65a36ae5144f7b18692de9aefb35bd4054ada0d94a941bf8568082f39c7c368857ee8fa57a0a8ec036e1b1f21c5fc3fc62594cef04351c31ee15cbf87b51e9257af6f7642cc0786727a81d54e63204f73c2b41d3e592a6f0062639afaf48a7139f23e82b8acf843942a457995127b19ba31c68a2bc8875f819cf7ea024fd307606aba67e4f0486a3bbabd5fe0468d1bd7ba9907fd700375877be730be420d93f7b669b00b3fc4bb2cfbf36c95454e51ae380eb00c852fff245b3b6f493c3549857bd91037792e2ea246945587d071e59b3b9ebafa849dbdb71841cf600903744462eaa38b076e8c2a202a1be610cfff038c1a4198120c0000');
INSERT INTO public.judgements VALUES ('game', '88d9a25b95f84b70c37f9e25e75051ed', '\x1f8b0800000000000003abae050043bfa6a302000000');
INSERT INTO public.judgements VALUES ('game', '5533f2521ff83004b32553d96d49c0b4', '\x1f8b0800000000000003abae050043bfa6a302000000');
INSERT INTO public.judgements VALUES ('game', 'f75fc2098f5ae70bae32a8118db95219', '\x1f8b0800000000000003a556cb6edb3814fd154240301bd7e05314bdeb7236f3038381c348b4cd56a20489726a04fef73994642776daa4409540301fba3c8f4b5ebe64df7da8b24df66d6cba6c958dc147b41afcec6c6f9b21dbbc64479a6d985865fbde1e7d3c6dc72edb08fadaaedae7906d945a6587b6aeb69d0bb68ea76cc3d7e86aec8fedced6f576e89cc34aac5865fd182ecde2bcca8eaeaf7c99d6edec3060e9ded9a10d58fbdfff5659ddb65d42e1c2de078749757b7498e443744010db1e7d836bfcd6375ded4b1fb76eac5d8f29d197dfb79882afe89aa6507b5f6276eacf6668555cc6526388ae5b9ac3f8945ac0c05659d5dbfd76d7f6cd04b14aab4f5d6d5fb9b4badd45d76f173996c00bbf6bec8851572751e82cf300a1fa6de3620a21a679cfd0cf6d93e8506c7010a21d43b5c5776d99225fba6de710d02731c66e91a2efda7a62bacc49865e01ee7c3f444c9c8c286df74be4174b6bbbbf466a7c78abcc8ca94926cc33e0a0fb61937f2f1764cda4b814b78f5a901f9cdf1f6292a260f99b4763dcf797afb51242334e4da18d3285c4ca36ec3194af29cf0dfeb4a122d7853e2750cf295d5eb25db22c25e7e09b310952bd8325cceda3dfc1ca6f810843a5ced9f2bee2506bc3b828a851cbfb9cd2c2efee8540e36968eb3199f30512dea982fd8044285dc0775ff43a375c503dbf3595e73b7077c1f88d8050e4d7c120d8f90daf7b544c0a2e94a18560461bc9f5db486c6d28e3794e392bf202a29faf2adcc5614caaa2d098ab542194e41f87419c6f3e4e5b208c75fdba0db7951fa20de5e4402e9930399579c1814d89f36a315a99b5911f792d990623ade8fcc3bc4fc1d42d287c555ab129cdeeace7222f14670202aa5bef596164c134a34ce5bfe93dcbb9340a34a61f22817f9547acb534c8e9e54d73f589fb2c61872e9a1a0671a4b98d56c89c2bca0c5726574cf24fec975a7109df0a5e14e69d6f524aa0369a2745e447feeb026b6a019f055a9fc4f9bd04101c29931754e505532297e28cc270b4bdb7d1b7e19debf4cef5e27e8b2fd2bdda2e6e6ca778b830d89bf89746e60a497d653c8d33280e8734453e6aa4484a8067db071ff6f34154b6553a9faf4735f2c345eb5101b2af91084a90c02b723c91da866a20d3095a9f481b085d91a1253690b9e2fd3590e9c84564d2a1700d241e1c09ee4724cb69bd267fef8847b37503794cd5f871354d5a28117b5990f88120abb9e49260f5d0463227b922c39afc33567b471e8ff4913c9d30c01e486cc9e062ac1de2afb3a43aaa471c7b77b1ab3c38409a18079bd4cbcadad97e06c9d78234e419452715e353978651dbcb43f693a27f95e7a70136244d033f7071f8f64476b89e383255f754d87c0d54cb95a1b13d949bd2a2817493e182de3ce97c7b73d9b9968d2b8ab47caaa1a473f6fbb42cea0225cd0ace5490dfc134c0cbcee9305aa81fdaee95282a7b8fdbc6474c31ff8f79496d38fe50d4b0478430ef692d87e475d5373b21e5034339bdd06ac62192a729619a163fd95add10c4c6b4d5e995e37ce47d4471fee20f59ea35caab52d8cbf08db174855c483efc8ae4b457677a863e8053dd3e23870752b9c1efc34c37795cfbc64f3a98871baa3bdc3bfbe1956a1c4370758d5df821dff9b33fcf5655e414e54ae000e3287cf927d9da0647d2a9494adccbfab4c973793135b12c5b40c7956fea786aab1376f6de61043dbd230cd481c456479f0edc842a02958b13c4f3ffc75da4a4260c0000');
INSERT INTO public.judgements VALUES ('game', 'e52ec393feb08b5b1e18bcad3fe965c6', '\x1f8b0800000000000003ab562a2e2d2a4bad54b2aa564acf4fcc290631522b324b94ac0cf50c6a75940a72124bd2f28b728112d1d1067a063a206c06c440e9589d6810cb48cfc854c7182a14aba394915f00521d0bd45d945a5294990ae1010029c80e706b000000');
INSERT INTO public.judgements VALUES ('game', '87d66ca31ccba2d58722881c8c2b4cbb', '\x1f8b0800000000000003ab562a2e2d2a4bad54b2aa564acf4fcc290631522b324b94ac0cf50c6a75940a72124bd2f28b728112d1d1067a063a206c06c440e9589d6810cb48cfc854c7182a14aba394915f00521d0bd45d945a5294990ae1010029c80e706b000000');
INSERT INTO public.judgements VALUES ('game', 'd99fabe775f21a9cda0ad5ee5b08d192', '\x1f8b0800000000000003abae050043bfa6a302000000');
INSERT INTO public.judgements VALUES ('game', '95067f2b42664ef2f3fcf17c2567b294', '\x1f8b0800000000000003b558e96ee338127e1542408019c0a3e14d294f30fb02bb3f160b35dba26d4deb8224c7c936fceef3152d9f71d2e9e91e3b082c1ec5aaafbe3aa8afc997aa2d93c7e4cf6dd3278b64db56139e1afcecfde09b3179fc9a3cf1e451e85464e7ef22590ffea99a5e8a6d9f3c4a9dba5ca92cd33277469e27cb6ed7268fdaa4da9cbf8b64d3d565d187d6d7d30b76a7181ab66d31f6214017974a77feaafd22790a43592d49b195af6ae836043f762d94fb2f64f58f8c8647e62766f234d76cd58f0bb6db842130df87e76213aaf56662d5c8446a046b16ac8348366d026bfc73d56c1bd6ad682ef9df22a9bbae27ab43bbaeda80336b2cc699553b05d8357503c6c6d05445d5f475b5aca6226ceb3060c9542dbf1458825d3ce5246a5d2db19ac6318db38a729ae7e8619c423f3f8edbcff40493c4222907bf2e56ddd0606fef4b3a3d0e754319e874bf9ac250cc20cf8267f04eb227cc869ad0e507b78e407c289a30910815d7ede08850909357be1e0370edb66d59605fb724c9c7e108e2541118db7e8662e8bb3a5a3aaf21029d145c55c3386121e6ea62e9fb37353f12a5f6eb93a4a66a2f9139e8d490130e2b4088f0ec890e5f8f9a351171e3447efe68392b7ef03e68987263cef3dc61be1a8e9bb1416b0c3bae05b742e360dfae43a4a392ca2a8c655a0bb1279576c4bdafc98a1ca6c87d2011c151be56ca5e7ddc8d522acd24043bcb95e2c6e6f25a29e732616d6e3263a4c8cc85524208956b6184755aa97c4f14a956b7a0e0e1f3d8d55b72d46f80931b75fa48842a0219ac5886768af3b9929a73fc5740425a927aa5ed8d38a9b411580b0d3559612fa59914ba675665127fe498fd8569b77ac14868c4056ca424a22f0589d43a69851212c27496e5d9fe84c38d1c21790e5dac1216d009a3de9693eb4cee21e8cf6a8a11d16eebfa1c9545598d936f97d10b4058664059c88c639fdd2f66cfc76cf3bef39d8473003bfdd0af7c9f4311ae2219b95537becf8cd23087ccb052db4bdf5b2b8415523b4c39fd51df6b672d07cfe179cb239b2e7d9f81114a433418ab61ed377c2f8433b9e5608bcca5d336bf9426d32ccf1594276223e567e63de7f35cf09ccb3c23902d5873434a61f20c3038a7e81cf3a6f7b9054e4e03ee9c43907e5b0cdc693ee87c85e8729c98a938dcaff628114f7ea8fc5475ed2b87f3d9d5b3cfb1f9360b1172361756e5c659b0898beb3cc439c2524b27808746223afb1d73463b8492539ccaad11e4a39d1fdaaa5d533e8266c8b5d37608478b969bb0fc724855ad27f9c9b20e7e1863e993a9620ddb214553e97ae9691a8575b9492e2b6eefc791ea4f98a8f4be21e091d1b2104b70c0de17b642f31058ac858b58b5a1d5ac63e30754d6085d83dc8e4350796f93e04523724ab2271de870aa37ac0ffe4b3c94d228d575df96ac45211c49b9644f913a1b8e3ee16c26aae080ca7ca7b3389df173fb8a2b0caeb3c793afb72162c04d06048c44b8644836482c1b3fc429aa30dd7620462660a82f5f92fd5d240f39fe528c70d471ddc2399f7db2f60d7308ce663b4eec7320149a0e3fc99c4b60677d4ed81e52d17b143aecf841ceb814694c65c830a8cc0669ed64e4c35dcec4203ad866dd030caabb1d4357c4ca3056ebf6602b79aeae9a2a82903f5cd9b94263388c673ba76ddb86ba46ecbd6bec61db0f1a8b3424d1dd480373450ea2e86f4448d70646a98c2d899123a32276742819b9eca0395ab238f0b92b5fd8d4ad03663002768b2bcb97e8247f0fcfd574367eddf9fa5db36901fb449b3e510cd4301acf24e913611bf34c28bf0b0e4a69c47a5f3e55140988a3213401dc7b4c8e2d2b7ad7a10ea4e8b18dbf6adb6f97ed2fae39df75cf50fcdd6460e53bc980fd822eb6bbca2abfd2c523064e712a5902ed95419247cd36c2e5a8581785e7bc0c9e45cf8a4e41490483758ef2460cb0a26b6b60330ddb70e198ff54d3861d7160ff8e382c583c9b743f47b9d40f911da7334122c71f8e1c8a4e6c7cd582dbff2c3629fb17c2343268643b92d97613eb6bff124811acddf9973421c29ef8b0aa9e4359ccf7ae23152eae67f6f5fdec9fe2c2bb85e1835ca07eca48870a8986815ac1bb44e01ff0bc67111a4626930e96b33ffe7fce0bb1aa465858d5c6115a78871f32cdf96b7ef09fc08fefc6ebeff063d90d4358a2652f669f9f58b2bff3e603979b572f3c72aeeebce7b0c6fcecf715e61bef2bee5025b74667d4cdeb78cbbd43165ae5e83aa06dc671ad11e603dc89b8d0fb83919df063ab6e385bc17e79e26c068c9d0163335eec122f7680ebd70f922b8e7d9b5c3f08e847b904dc2794a530c51ab5ff0b13fbe96447130000');
INSERT INTO public.judgements VALUES ('game', '0923f4bb42f51aa0da2706b36af03a20', '\x1f8b08000000000000038d56db6ee33610fd154240d117afc0bb44bff5b12ffd81a250188976b8ab1b24ca8911f8df7bc6911d3be9a62b1886490e67ce9c339af16bf623f64db6cdbe2fdd986db2a58f09ab0e3f473ff96eceb6afd981675b2137d97ef287988ed532665bc5dfd7cdf0dc675b6336d9d3d036d5187adfa663b69539b6a6a5afe631040429e9cab0f44de5eb3ab4d956c3c99c429862bf47d4711ac6614a71c0fdecb4c90e616a624d78463fcf8034053f0f3d30fdfdcf266b87612474a1dfc73ec0a85ee63410f2d8a7006c6998b03b872e56b11bdb58c75485a50d134c52ac7f5430c13d9e7372b68f35ac691fc79d7fa99ab49ed10228c775392f8fb4020ab1c99ac9efabdd3075b81b5ec6a10f7d8a40bf9e0c53130884dfa530552b5fabff95946b88845322e5bc413acc6072aaba90c885a0dd67f01b2a1265e7db398090339bb836d4e4f8b2edc7007f914859c69590691cda73beab0d097ec5d7fa39c10e476d55fbf1a7b82f8ab77e7f75d4c5fe9d1e71c1d40d874b2c28195e3ce9f87a41d69d79d72bd2a710f74f89ea45f3bb870ce27431b7ce68e14c512ac3952b2d42f97e8f23931bab94b156da922b51ba13a178a63a79cd76a41455eb1cbb8518683ee150eefe293ee1b277400ae5b82eac58bf6f70382155c99d59bf4f540671f731732c1ee7a15d488d6f006f8410063785a4e4c237010090be462dc140e4aa2c8aa22c4a5e94426b53c0429f3e60bcf5c973f1212175e3b0ccd5ed4320afb9dd7be15a595972cdad2ba4e4ea1696cd6541a7604071278d35a72b0ff75e94765c6a258d4116567ded034ebec774aef87e69dbf797af6ae29c7c5fbf558216ca59ae6d295de18c3a6d569d8dcb9dfe4a6a14d8edc77e52da702e5c513a639c924edeeb2e70495aed20af2a8dbe119e0a4f0be15019052ff52f080f7aefb118eb6eb881864072fd6829cdff487e075c5879e34ce7a2d0549bc2a29684f94272a1ad54944359e0152badbd7123114416780d055187722c7ea6b910d695da5830a64aa79dfadacbafa9aeb855463aad8442a65a9e30040e7e8a9e26c627a53fb06ba5361ff8838d732597826b94385216e24e6e2e1dae3a6482e2447fe1e69a2dcfa5c20be10a83e255e08993e4cf7eea31c9defa4e3d34d47fafad181511928f68f0d91f8929ce50b01b7638b2d6f7cdccce1db23db2a1677cc3e681f99ebd4db6df67766ea9f0cc468ca799a5a7c0faf092d8da8e73f6e78e452c8730b3079ac60f9bb3d19a0cf397802cce0c752cb5d40cd1fb21b1b77666d89cb3bf96661fd8c3813fb0c7230ec46f2c0d6c0e29b501fef38c18c77848cb142e4ad54f0190ce19f79e78cbf69e464e3a8eb4c0c4ae9fb2ff18e5573260be65b409ecc0196079643bfcf508ec3c9f692ac51611d7b1dff909ac9ce5ee40cbb9a0a45368314e520f29acb9fb1b73db17ae41891c1a80acc6989a6666e082751b90de80d9003d5476a26c7d7388547d14392172486718a77f01e702163c38090000');
INSERT INTO public.judgements VALUES ('game', '2e68314d3ac26b5f1df543fb8b56467e', '\x1f8b08000000000000031dcc4b0a80201446e1adfc382a90a840a836137770ed0a8a92f68068ef61933339f03d4a62524bed024bce675081996053d6b884770625be5761b74981cb183ad38f081af1e41d4518816e178e8068eb44433ec79f992bd3aaf70385b0fdc466000000');
INSERT INTO public.judgements VALUES ('game', '4019bb2f1e250ccadecba15a9b26619d', '\x1f8b0800000000000003ab562a2e2d2a4bad54b2aa564acf4fcc29863194ac0cf50c6a75940a72124bd2f28b728112d1d1067a063a067aa63a86606c10ab136d041731008bc4ea2865e4178014c7023517a5961465a6427800b183b73f6a000000');
INSERT INTO public.judgements VALUES ('game', '6201d2324d4402fa139444447dbb8e3b', '\x1f8b0800000000000003ab562a2e2d2a4bad54b2aa564acf4fcc29863194ac0cf50c6a75940a72124bd2f28b728112d1d1067a063a067aa63a86606c10ab136d041731008bc4ea2865e4178014c7023517a5961465a6427800b183b73f6a000000');
INSERT INTO public.judgements VALUES ('game', '12af88c626e05304824b923ad65f159b', '\x1f8b0800000000000003a556cb6ee33810fc154240b0178f40897afa36c7bdec0f2c160a23d13627142990941d23f0bf6f51929fc9640e510043249bdd55d50fe53d7a95ba8bd6d1afb11fa255346ae9b1eaf13a70cb7b17addfa33d8dd6095b455bcbf7d21f9b7188d68c5ed79d39e8689de7ab686754d70c4273e58fd13a8db16547ddb8410804a94eab682f6c27db1063e0ce218c15dc198d38fffeb78a9431438828f4566a012365f60246527b8168de58ec39d1cb46f68392adf48d1895b030f1b27d6d60825b34a6c1d556b6b00efb38eef95bd3f9e52c2c9c17c3b274e34b580143b28a3acbb7cdc6d87e82d885e8d396b19d08d1f9c60bdb2cd417c70bbf8b6f8f53a182007496d44114dbf4c207176cb23b402bd10481375c390121cca8bb06f74c1b3c9fb7f920e0500631c66191c20e464d4c179b90bc0bc08db4cec31067aa69f9f05be4e7f429bebd78eaa5be5566c6d48724cc16c8a078e3217fef6764fda478c6ee9f7c41be1372bbf3418a2a296e9e12e7d29e6f9739636592d2ba2aebbcae3244e67a8ba322a66951e3afac292bcaaa3c055087502eefd126a42c14a293fd1804e93ec062f5fd537e8055dc036135cdca22597e2f38f2b84e5256d13a5f7e4fa12ce4e651082c5e9c516348ce0f48f8a04a85b612b6151af77e947151a78c96f36f49b3d303b80767e99d8050e4f7ce20d8e986d723aa246329cb6b5ab1a42eeb2c2d6f3d25714d93b428689a544505d14f17151efc244996575509db3caf589ea55fbb819f5fd24f2da047a5ae6dd874d279aedb29034596b0baa05951a5c096b313c6c29e5bc9bd34fa437ee98364f3ce359ff4821def0070e0564bbd9deba7355d68ab4b8721a5c27389c68d7e7ac2284181adc8fe4814d79d2353e1ab23319ad0157186704de641f5972353a7c03319306f1cf13b41b478f36469b298fcbd21124b231c790e03f37935192d58093f0724d211d4619aa51941746d3c99cb32272e26ff8cdd5690e73d7d262f471c244fc41be284f74ac07f1c05b9d0f47eb4e22c73bb13803431d63cc812b54a703b834c63467a72c0ac0833f43884638ce476177d32ab2ff27cea604d8219f8818bc0dd23d9e00b22c83494c33c920aa89649df730be5a67cf6906e4a1da3774f28cb9befd1a5db2f2842f830fac820f8eb1416ed4c49bf42663ac82f9034c08b507917ea3b335c8962205b7c24be620afb6ff34273dc3d7fa07553d07331d4e999533f3a4f5ea66ae90d5e9338bf63876ee2ddf14a701e515ff19b6f7c93621987c9cd585d56094bf2fa9ab8a74f194e2d19b88521f10442ca1c50bd8e74c2c9ad9eb986ec2ad9cb4984fae98ee706ff285877e5e947ad8552e8bf2fc9ced7be5fa779555086d9949434c5a42afe9050a30509738eb4f890da90d1223b6734b06c0da0e31b3d6dbc98ee889ede0a9c60c70a92803a90f06e2fc3880ca83c50093f413cfd0f9e591e6fc3090000');
INSERT INTO public.judgements VALUES ('game', 'b4c3bedaa3ebf74e7ff0235de08f2a43', '\x1f8b0800000000000003a555ed8ea338107c150b69fee5388c311f7995d389f1809378c7d8084c32d128ef7ed5e48324bb3babd340146177bb5d55ed6e7f46efc6b5d13afa31757db48a266702461d3e7b35a86e8cd69fd13e89d63c8b79b9bcab683ba8bd09c77aeaa3759ac545254459666955c87431b6fee0a27526e34c2eef2ada79dbd6bd76ca862356c7981a26578fbdd6c052c469b1bce2b48af67a684d43c07a358ec03668357a0770fffcbb8aacf73dc1d46e6b9c8693f57b0d27e3820690e007cc8dba33b5e97a6b1a136a3d593dc02598e6bd860b56257142a1b6a68137cdc3dca98fba0d171b0dc6a0fbcb709cde68040c7c15b583dad61b3f7433c496769fa7fcd06ada5d6d821eea8b2a97c017b6b7d801566d498ee49c8711120d75a7038510b3df01cae99ab2b25176d410c24faeadb1ce3714f93aad7a8d8086c498fa8b1443efedccf4e24319bf01dc98610c7084cdd68dea7f8bfc9a59abb6b7489d71f7ca9c31759484b30732a83f14e5eff38aac9b159705af96274b2fc077da6c77f0cee244cac59e14b09be1ba180bb20cd34592f124e71936566eabe7f32352910bcc9559c6f989201de8b07c461b4a98a0f4996e2239da9f41e50f4ff1044ac4658ac0459e0891c8bc4a1f411545c9f3bc92a594292fe51d28ceb9a8322e795e644254273a2266f32c0a066fa3b71325ea2fc89948717b52d4162a0fa7a2d12eccf64aa45992e05f408934a7a80f689fc2a522931cbe4098118bfc3e9a8c81bdcc4599e2478939dd517bc6059240947070a4aacfee03f1382fd29c0b9e225856965579bae9f01487a749052cb9e039a4e352fc3e4e9595e909817e983057849bac5daab26ecd18946be62c40e1b484ca3c2d13accb4fe8127b3518158c773f253c79d2ec3cb3e434b981c737001cd4e08cdb5eba0f8a254c83bee26976ba793f9f35a7687dd458ad8691859d66692c58c70ea831ea3dc79ecc6865cd2efa458f6b7550c6fe2ec09a919b1e990a4c63ed916dd0ae359b9b19d5b1b14075c1d8a901ad7126dea138b1098fe5f329be6bfdb72ab961a0cda961b05eabf77953aa03d6ad98722d73e86423818b90a01bf19def179a6863035aeb573ce1ff4d56384f4955f1424829d05a5031f91f78dd259e9991f158545752dd3406f6a6094ae7f109c91ee8e1d4a9f6b8303c57f35704cf2bbec9b188d107449997051a9c04dd1bc3975f329c8fee995b5ebc8090f50786cb85b57a345b77e64ae9b5a633b308d5cb03cf0deed7615c7886c9396d2d2ae04bb2e765df4ea8487149a4127479251399fd219fde6946ed8035b87e5034d40bae0925928d0772dc6cf3c49b6f8f2cf8ad8605338366fc8179830bf96ffd61c2427eeb95fd923639b0575af4cafc865990c69822bd92b673b5ebf67fc9418d853a986af786fa1bd9026c3acc8ea7ff00cc4ac558c4090000');
INSERT INTO public.judgements VALUES ('game', '7ff876b69d98e008211ae9e57be35ff0', '\x1f8b08000000000000037d55cd8ea4380c7e9528d26a2f0c4a08bf75dbe35ce605562b3a0d2e2a3390a0245477a955efbe3645d15dddb3cb0161c7b13f7ffee18dff32b6e707fe7399669ef0c59a88d2849fb3f67a0afcf0c6cf821f6496f0c1ebb389977699f9418977b9772f961f8a22e12737f6ed0c568ff1c20f598a2abfd836cc0018a4a62b6eb17dabbb0e467ec8d1498800ded801a3cedecdce47e3f03ebf26fc0cbe371de199750808c9830ece22a6bfff49f8e8dc4ce8c00ec6021a754b888e901b1b01b145e7511b6032ad99e6d17426b6b08ce0d1249aee578b26784fa4829c0da6436bd2e3f1a45fdb3e6e672420ca7913c3f24c12a29009efbd1edaa3f313de85d7d959b0d120faedc4f91e08843e46f0edc6d7e67f23650f11f1944859155487804cfa7682482e24695f905f68a928473d0640425636f19aebc8f15dad67407f864859e68d103fbb71cd77b3a182eff8461d22dae1d1d8767afe4fdcf78a8f7ad81d4dc6bed323ef982677bec7c24ac2aba63abedd914d2beff986f404663845ea975c3c3c6460fcddbc6c8a5c364555ab42a8a62e3194b6031e1569512a55946556d642c9bab9128a17ea93377ea44a51b706332dc440ff05876a1e9fea0baef20148a51a9157a5dcde1f70343253b5688aed7da53630c7cf99a3f01cdcb85035be21f8424a59e04d995172f04d22002c7d87bd8406325575555575558baa96795e5468915f3f61fce853a4f25342ea83c33a551f1f02b9e7f6e845e4aacc6a918bb2a9b24ca88fb0ca34abe8141950a2c98ab2b8ee3c3c7a517923b25c6545815994eaff7da0939f26ae1d6f97717c1fbeb637216adbdd3a2197aa29455ed659533585bae23a386b6f34ed8e2fe5159fa8ba69decb2976e0f88d005eb4b7b8906eedd3b99ec6689f28ac28446d704ef95f9129c1b0bf1276beb051db3eb0b5d1c70b7396898405c7b465b705f56760eb64a06736e396092c9e8059788d6c9baa947d3f3283a283c09e68a93e25abd18695e97b406602c336ccf22c6718ddbac86e5d59b090b21f4b3f007b3a8b27f67cc103f9078b8e05887104f49f72a20ba73c2e1eee34772740486bc656132d7cd0b439e2652601176f77e2bfd9c83b19687e60a444ec8813d0f2c28ef80701b6ae595a2e66c488dbf69eb44756d65a4d48cb3a65051654e2608bac6a708c1ffe46fb18ef1189195a62acc355e303a3416253828cf7482b603114bf52aaba3f1bea1b0a1b312cc415c3f55f8c2830ebfc060000');
INSERT INTO public.level_revisions VALUES ('demo', 'first-steps', 1, 'Start the demo', '2027-01-03T01:42:00.382297Z', 'admin', '{"body":{"w":0.75,"h":0.9},"start":{"x":1.5,"y":0},"boxes":[{"x":0,"y":-2,"w":6,"h":2},{"x":6,"y":-2,"w":4.5,"h":0.6,"type":"hazard"},{"x":10.5,"y":-2,"w":3,"h":2},{"x":13.5,"y":-2,"w":3,"h":4},{"x":16.5,"y":-2,"w":5.25,"h":0.6,"type":"hazard"},{"x":21.75,"y":-2,"w":4.25,"h":5},{"x":4,"y":2,"w":2,"h":0.25,"type":"one_way"},{"x":0.5,"y":3.75,"w":2.5,"h":0.25,"type":"one_way"}],"goals":[{"name":"exit","x":24,"y":3,"w":1,"h":1.5},{"name":"secret","x":1.4,"y":4.2,"w":0.7,"h":0.7,"optional":true}],"links":[],"profiles":["variable-height"],"description":"Cross the spikes, climb the wall and leap to the exit. The secret is out of reach at 30 fps."}', 'null', false, '[]');
INSERT INTO public.level_revisions VALUES ('game', 'cave', 1, '', '2027-01-03T01:42:27.221621Z', 'admin', '{"body":{"w":0.75,"h":0.9},"start":{"x":1,"y":0},"boxes":[{"x":0,"y":-1,"w":9,"h":1},{"x":6,"y":0,"w":3,"h":2.25}],"goals":[{"x":8,"y":2.25,"w":1,"h":0.5,"name":"exit"}],"links":[],"profiles":["winged"],"description":""}', 'null', false, '[]');
INSERT INTO public.level_revisions VALUES ('game', 'drawn', 1, 'Import', '2027-01-03T01:43:01.337426Z', 'admin', '{"body":{"w":0.5,"h":0.5},"start":{"x":0.25,"y":0.5},"boxes":[{"x":0,"y":0,"w":1.5,"h":0.5},{"x":2,"y":0,"w":1,"h":0.5}],"goals":[{"x":2.5,"y":0.5,"w":0.5,"h":0.5,"name":"goal","optional":false}],"links":[],"profiles":["skater"],"description":""}', '{"options":{"solid":["solid"],"one_way":["one_way"],"hazard":["hazard"],"ladder":[],"goals":["goal"],"start":["start"],"profiles":["skater"],"scale":2,"body":null},"made":{"profiles":["skater"],"description":"","body":{"w":0.5,"h":0.5},"start":{"x":0.25,"y":0.5},"boxes":[{"x":0,"y":0,"w":1.5,"h":0.5},{"x":2,"y":0,"w":1,"h":0.5}],"goals":[{"name":"goal","x":2.5,"y":0.5,"w":0.5,"h":0.5,"optional":false}],"links":[]},"goal_ids":["cells of goal"],"corner":[0.0,0.0],"home":""}', false, '[]');
INSERT INTO public.level_revisions VALUES ('game', 'unplayed', 1, 'Import', '2027-01-03T01:43:01.357628Z', 'admin', '{"body":{"w":1,"h":1},"start":{"x":0.5,"y":1},"boxes":[{"x":0,"y":0,"w":3,"h":1},{"x":4,"y":0,"w":2,"h":1}],"goals":[{"x":5,"y":1,"w":1,"h":1,"name":"goal","optional":true}],"links":[],"profiles":[],"description":""}', '{"options":{"solid":["solid"],"one_way":["one_way"],"hazard":["hazard"],"ladder":[],"goals":["goal"],"start":["start"],"profiles":[],"scale":1,"body":null},"made":{"profiles":[],"description":"","body":{"w":1,"h":1},"start":{"x":0.5,"y":1},"boxes":[{"x":0,"y":0,"w":3,"h":1},{"x":4,"y":0,"w":2,"h":1}],"goals":[{"name":"goal","x":5,"y":1,"w":1,"h":1,"optional":true}],"links":[]},"goal_ids":["cells of goal"],"corner":[0.0,0.0],"home":"","unplayed":["goal"],"wants_no_player":true}', false, '[]');
INSERT INTO public.level_revisions VALUES ('game', 'hills', 1, 'Import', '2027-01-03T01:43:01.408481Z', 'admin', '{"body":{"w":12,"h":16,"radius":6},"start":{"x":16,"y":0},"boxes":[{"x":-64,"y":-16,"w":192,"h":16},{"x":304,"y":16,"w":64,"h":32,"radius":8}],"goals":[{"x":328,"y":52,"w":16,"h":16,"radius":8,"name":"coin","optional":true}],"links":[],"profiles":[],"description":"","polygons":[{"points":[[64,0],[128,32],[128,0]]}],"movers":[{"name":"lift","boxes":[{"x":160,"y":24,"w":32,"h":8,"type":"one_way","one_way_margin":2}],"polygons":[{"type":"hazard","points":[[160,24],[176,16],[192,24]]}],"path":[[0,0,0],[1.5,96,16],[3,0,0]]}],"springs":[{"x":-48,"y":0,"w":16,"h":4,"name":"pad","vy":480,"vx":-32}],"collisions":"slide","slide":{"floor_max_angle_deg":50,"floor_snap_length":4}}', '{"options":{"solid":[],"one_way":[],"hazard":[],"ladder":[],"goals":[],"start":[],"profiles":[],"scale":1,"body":null},"made":{"profiles":[],"description":"","body":{"w":12,"h":16,"radius":6},"start":{"x":16,"y":0},"boxes":[{"x":-64,"y":-16,"w":192,"h":16},{"x":304,"y":16,"w":64,"h":32,"radius":8}],"goals":[{"x":328,"y":52,"w":16,"h":16,"radius":8,"name":"coin","optional":true}],"links":[],"polygons":[{"points":[[64,0],[128,32],[128,0]]}],"movers":[{"name":"lift","boxes":[{"x":160,"y":24,"w":32,"h":8,"type":"one_way","one_way_margin":2}],"polygons":[{"type":"hazard","points":[[160,24],[176,16],[192,24]]}],"path":[[0,0,0],[1.5,96,16],[3,0,0]]}],"springs":[{"x":-48,"y":0,"w":16,"h":4,"name":"pad","vy":480,"vx":-32}],"collisions":"slide","slide":{"floor_max_angle_deg":50,"floor_snap_length":4}},"goal_ids":["coin"],"corner":[0.0,0.0],"home":"","wants_no_player":true}', false, '[]');
INSERT INTO public.levels VALUES ('demo', 'first-steps', 1);
INSERT INTO public.levels VALUES ('game', 'cave', 1);
INSERT INTO public.levels VALUES ('game', 'drawn', 1);
INSERT INTO public.levels VALUES ('game', 'unplayed', 1);
INSERT INTO public.levels VALUES ('game', 'hills', 1);
INSERT INTO public.policies VALUES ('game', 'beta', 1, '{"strict":true,"approvals":1,"after":null,"fps":[30]}');
INSERT INTO public.profile_aliases VALUES ('game', 'winged', 'wings');
INSERT INTO public.profile_tags VALUES ('demo', 'symmetric', 'player');
INSERT INTO public.profile_tags VALUES ('demo', 'asymmetric', 'player');
INSERT INTO public.profile_tags VALUES ('demo', 'variable-height', 'player');
INSERT INTO public.profile_tags VALUES ('demo', 'grenade', 'weapon');
INSERT INTO public.profile_tags VALUES ('game', 'héroïne', 'player');
INSERT INTO public.profiles VALUES ('demo', 'symmetric', 1, 'jump', 'symmetric
one gravity, up and down: the textbook parabola.
player', NULL, '2027-01-03T01:42:00.382297Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, '[]');
INSERT INTO public.profiles VALUES ('demo', 'asymmetric', 1, 'jump', 'asymmetric
falls twice as hard as it rises, which feels snappy.
player', NULL, '2027-01-03T01:42:00.382297Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, '[]');
INSERT INTO public.profiles VALUES ('demo', 'variable-height', 1, 'jump', 'variable-height
hold for 2.4 m, tap for a hop. at 30 fps it peaks at only 2.2 m.
player', NULL, '2027-01-03T01:42:00.382297Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', false, '[]');
INSERT INTO public.profiles VALUES ('demo', 'grenade', 1, 'projectile', 'grenade
thrown overarm, with a little spread.
weapon', NULL, '2027-01-03T01:42:00.382297Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, '[]');
INSERT INTO public.profiles VALUES ('game', 'grenade', 1, 'projectile', 'grenade
', NULL, '2027-01-03T01:42:26.344658Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, '[]');
INSERT INTO public.profiles VALUES ('game', 'héroïne', 2, 'jump', 'héroïne
main ''character''
player', NULL, '2027-01-03T01:42:27.043874Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', false, '[]');
INSERT INTO public.profiles VALUES ('game', 'coins', 1, 'values', 'coins
', NULL, '2027-01-03T01:42:27.098464Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, '[]');
INSERT INTO public.profiles VALUES ('game', 'skater', 1, 'jump', 'skater
', NULL, '2027-01-03T01:42:27.116674Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', false, '[]');
INSERT INTO public.profiles VALUES ('game', 'winged', 3, 'jump', 'winged
wings
', 'héroïne', '2027-01-03T01:42:27.180183Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', false, '[]');
INSERT INTO public.projects VALUES ('demo', 1, '{"title":"Demo","loop":{},"fps":[30,60,120,144,240],"tolerance_percent":5,"unit":"m","min_slack":0.05}', 3, '2027-01-03T01:42:00.382297Z', NULL, NULL);
INSERT INTO public.projects VALUES ('game', 1, '{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}', 16, '2027-01-03T01:42:26.238978Z', '2027-01-03T01:42:27.211370Z', '{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}');
INSERT INTO public.release_levels VALUES ('game', 4, 'cave', 1);
INSERT INTO public.release_profiles VALUES ('game', 1, 'grenade', 1);
INSERT INTO public.release_profiles VALUES ('game', 1, 'héroïne', 1);
INSERT INTO public.release_profiles VALUES ('game', 2, 'grenade', 1);
INSERT INTO public.release_profiles VALUES ('game', 2, 'héroïne', 2);
INSERT INTO public.release_profiles VALUES ('game', 3, 'grenade', 1);
INSERT INTO public.release_profiles VALUES ('game', 3, 'héroïne', 3);
INSERT INTO public.release_profiles VALUES ('game', 4, 'coins', 1);
INSERT INTO public.release_profiles VALUES ('game', 4, 'grenade', 1);
INSERT INTO public.release_profiles VALUES ('game', 4, 'héroïne', 2);
INSERT INTO public.release_profiles VALUES ('game', 4, 'skater', 1);
INSERT INTO public.release_profiles VALUES ('game', 4, 'winged', 3);
INSERT INTO public.releases VALUES ('game', 1, '{"number":1,"notes":"","base":null,"channel":"live","report_id":2,"forced_by":"admin","force_reason":"To keep a forced one","overrode":["checks_failed"],"warnings":[],"unjudged":[],"profile_count":2,"needs":[],"created_at":"2027-01-03T01:42:27.017750Z","created_by":"admin","token_id":null}', '{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}', '\x1f8b0800000000000403dd55496edc3010fc0bcf0363e2d88133afc83d08088ed4926853a4c26596187e504e79843f966a8a92698f810439e6a66ef652bd54eb5174ce8f2a8add878d98bcbba706dfa25723898df0644805ca8ff7699c82d87d7d14961f776278fee9ddf32f3b1b1e74d0ce66cb6435c7181120aa9e7dc417a3cee4c5b78d386c61737db5dd88deab838e679926b1fbb8ad35ad3b22d2ed2deb06675a399155269ec5eefaea764525c344d4cad028c308d9b8e02d2f8d42e41c38a41095b6326a469e556aa2938c83a7c0196ae582ab0e3caa93ec943173e462ed935de43bcede7ad597a7c69d5da43a1fb74fee53d7a10d0581f6b23415ceaa48f2a5411c7f767336a18d197729b12d70aae2734533c8b7dad5a9aea9f72ed956aaa6215341aae562d2d26b935a0e91c86b8bc285d19694e7a9278fce5420dc81fce5b4a27a20d77572ef5cc0c2cc6359db707a152117771922ab33e257d6c6398cfe5190ed8189a1010180691b09e38d0e331081462df53819dde82829194c06d875f32061b2ec8971bd6e60cd7a3cf322b40b581650ffcb96ed59c2a4c0255e06c9dc82efa45ace9e55ceb7bc01427591bc2cbb5602e7fa4a23387604437836992eccaa00267839125c17ce1cb1be244724c5e803810379aaf073280b9429ea79df353703849b5be1276772a5c5262fdb02b0d31e53d988bc51a0925c1ede225ff86278fb4ba41164ab3a33631a7908b3c5130e813289f838e0285810397f3e412857489bfcba9e9bdee308e43e7aba3c3611e6005beecd72676e9896caf6e8504b407793776c69faeef3d51d266554b2cd2007d2fdb04cb6a2f2f7a42061fcb2521add51754cca62ae6724670ced9c34e73c629252f1b2c58422e665cfcae1472d4d03ee6de5e7fc1ecbe955abd70b30ab56b7597cdf0ffc3dc6a1c4bf20c5de9daedb8f6517fe9e169f7241ffc48bbb3ff3624f200dbd4f8c9b6d4e5d53232b2ea8917f06ff1f33326564a03873e537fae79497bc070000', NULL);
INSERT INTO public.releases VALUES ('game', 2, '{"number":2,"notes":"","base":1,"channel":"live","report_id":3,"forced_by":null,"force_reason":null,"overrode":[],"warnings":[],"unjudged":[],"profile_count":2,"needs":[],"created_at":"2027-01-03T01:42:27.076358Z","created_by":"admin","token_id":null}', '{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}', '\x1f8b0800000000000403dd554b6edb3010bd0bd746e0c44991fa14dd1705414b23890945aafcf8d32007eaaa87c8c5fa86a21c260ed0a2cbee34c3f9bcf9bcd193e89c1f5514dbeb9598bc7ba006dfa257238995f064480512db9b957848e314c4f6eb93b0fcb815c3cb4fef5e7ed9d970af8376365b26ab39c6880051f5ec23be1875222fbeadc47e8d549babf54af45eed753cc93489ed665d6b5a7740a4bb3bd60dceb47222ab4c3c21fad5dd19950c13512b43a30ce05cb371c15b5e1a85c8397048212a6d65d48c3cabd4444719074f8133d4ca05571d785447d92963e6c8c5da27bbc8f79cbdf5aa2f4f8d3bb948753e6e9fdca5ae431b0a02ed65692a9c5591e46b8338feece66c421b33ee52625be054c5e78a6690efb567a7baa6debb645ba99a864c05a9968b494b6f4d6a394422af2d0a17465b529ea79e3c3a5381707bf297d38aea915cd7c99d73010b338fe5dc86e39b08b9b8cb10599d11bfb136ce61f44f826c0f4c0c0d08004cdb48186f74988108346aa9c7c9e8464749c96032c0ae9b470993654f8ceb75036bd6e39917a15dc0b280fa5fb76cc71226052ef13248e6167c27d572f6ac72bee50d10aa8be465d9b51238d7571ac1b12318c2b3b9e1ed62560530c1cb91e0ba70e680f525392229461f081cc853859f4359a04c51cffbaeb91920dcdc0a3f39932b2d3679d916809df698ca4ae48d0295e4f2f01ef9c217c3db5f228d205bd59919d3c843982d9e71089449c4c70147c182c8f9f31942b942dae4d7f3b9e93d8e40eea3a7e5d8a0cfe5d84498036cb937cb9db9e5c629dba3432d01dd6ddeb1a5e9dbcf57f7886054b2cd2007d2fdb04cb6a2f2f7a42061fcb2521add51754cca629ecf48ce18da3969ce79c024a5e2658b0945cccb9e95c38f5a9a06dcdbcacff91d96d3ab569f2fc0ac3abbcde2c77ee0ef210e25fe052976ee78d36eca2efc3d2d3ee582fe8917f77fe6c58e401afa9818b7eb9cbaa646565c5023ff0cfe3f6664cac84071e6ca6fe4944e9abc070000', NULL);
INSERT INTO public.releases VALUES ('game', 3, '{"number":3,"notes":"","base":2,"channel":"old","report_id":4,"forced_by":null,"force_reason":null,"overrode":[],"warnings":[],"unjudged":[],"profile_count":2,"needs":[],"created_at":"2027-01-03T01:42:27.261538Z","created_by":"admin","token_id":null}', '{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}', '\x1f8b0800000000000403dd554b6e1b310cbd8bd646e0c44991fa14dd1785208f38334a34d2541f7f1ae4405df510b9589f3ee3287180165d76677228f2917c8f7e62bd7593086c7bbd62b3b30fd4e1371bc4446cc51c69129ed876b3620f719a3ddb7e7d62267ddcb2f1e5a7b32fbf4c09dc2bafacc991d1a8946342822086f4867dd1e2448e7d5bb1fd1aa53657eb151b9cd8ab70e271c6ab75eb91f6804c7777c9375a2df94c46e87062db9babbb332aee6722c97d2734e05ca7e08ab77ee90432e7c43efa2094e14125e4d925663af2303af2a942eb5c70b5892771e4bdd0ba6446b5fb5c2e9ac5916de9c4503375f66403b505d3fcf82ef63de6502128c7eb54815d548bbf4ec8217f79664dc41c33f0daa3ac789aee734b05e57beff951dbd4e06c34928bae23dd406aed1a22e96d486bfb40e49441e34c2b43c2a5b54787c93420ec9edce5ba827824dbf77c67ad0763ca5ece6338bec9909bbb4c91dd19f19b686d2d76ffc4c80cc094a0010180291308fb0d163b609e26c5d5346bd5a9c0296a6c06d855f7c811b21045db4175884e7e7c4e4c900bd864a0ff579aed92854d414c890c3c890b6f672153f5ecb24e260630d10772bc92ad26cefdd541a4dc011249bbb9496c4bb2f29082e313e1e9229a03f84b7c4251acde134490b78a77166d4133d55d08afd230a0b8320a375b9d3bad31996c0bc05e396c65c532a3a025be7c788f7c118c4eecaf9926a8ad994cc134a5259488675c02a123a5eb80ab60a0e4fcf319463d434ae7afe77b33385c813c4747cbb5c19cebb5090807d87a709643739b0627cc80094902badbccb165e8dbcf57f7c8a04534ddc84752c3b86cb691f2f7286061fdbc716ad553734d2a31cf772457f4b214cd350fd82417896c21a28942f6ec1c7fb4d63ce2e036efacdb819c4e4875be00c5757e56cc8fdf41bf8730d6fc17a2d8d9e38ddc542efcbd2c3ee586fe4917f77fd6c58e201afa5818b7eb5cba9546765c4823ff1bfc7fcac892e19e42d1ca6f956f70ecbd070000', NULL);
INSERT INTO public.releases VALUES ('game', 4, '{"number":4,"notes":"","base":null,"channel":null,"report_id":5,"forced_by":"admin","force_reason":"To keep one with a level","overrode":["checks_failed"],"warnings":[],"unjudged":[],"profile_count":5,"needs":["ground_accel","jump_order","min_step","steering"],"created_at":"2027-01-03T01:42:52.796336Z","created_by":"admin","token_id":null}', '{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}', '\x1f8b0800000000000403ed58cd6ee336107e179e0dc3b1e5c6f10bf4da7b1110b444cbdc50a296a262bb411ea8a73ec4be58bf212999b2936d1a6cb22d60f8628ec8e1fc7e9c9927b635b6128ead6f26acb1e68bccf19f95a2926cc2acd452b492adb309fbd2554dcbd6bf3fb19a3eaed9eedb9fd67cfbab0e1b1f55ab4ccdd6f309eb6a453c2a3070a2a433ec372d8ed2b2fb097b9ce1aac5743661a5158fca1d79d7b0f56296520ab307a7e592683ba30bdec85a687704f7e972908ab78d94056f73a121ce0d6d8ef2c62fb90067cfb8ed5a2754cd9d22c93d4934f2c0ddceca966e4889bd5c29e34a1cf856681d38c7ddb6abfbf58a6e2fac28e3a7dc1c8d93e97d643ebee9b65b98214aa02c8f46c5611157fc6420e21f8e99ba8319bddc51c5228a9328ef350a429e538743a94ea5355d5d7091e7522722a5ebb8a590e32de9ba75525a554371a6552d8525af7716964984308fd25e7acb890769b65bbe31a645c004b70c66388c3878e52e5978b29778b45b1b03d73f3159979089448304104cd54ec2bdcec007ac9595e2aa6ab4ca95e3b2d3f00c6457f903c7963e4eb429558edd44c7670a84a2179616d0ff14651b5ac153c8250a064eb985b38d28e8764f32b6a0086062eba4e531d62263af5f3404f176c810f2cd9ca28bb2aa4526585e491ced73668ff095bcc2a5707d2b9103deab3867a01652269243bc2b3206122e98c236467b4de31e1f6cbd805b65e19509f3118554e2fd8773c9fb7cd114fd915385644b2c1364aac80961c7338040e84e123800146a24b2fffb3c19e0a57d8068e4112b7b6c81592fb1a5c7146fa45e962ba6ac2f30c51be85331251b523a824a208c51e5b429c24a2024b88267a931d6e179111af1f0df43971ccf8ba1e7ee27e18b3c34a696b553de3eef8619efad0b98f10feb87a18c163f0864800d6f4519541ec9cb376143a8852227021db0be07b1fb0496f678eb643182a5c5f760299bdeac4ebf71d533cfa6b7778bc56a95cdef6e97a89c7af80a0550b69c66cbd3efff520bdd4ee7b7a71f8cf303eba2736b7e2a9c9da3995f8fc16cd8722d91423d772d918ec08a3eafdf5b220d4551212a51522de9ab27d480d3d9f32bf51301557b8e53168d5485a6c919d4810394bd5e549de75baf08d55757f48aefc59bbbba736b5ed1ebd4ba5f1bbc8bca2b0c453eacf4fab406efede805288b3328a57d6f381c2d09b97c17fd523be8b01d5017a74d7d479851db2cea12fd7121d19bf6dd871f3bb1f5dd7485a2518baece777c2755b9ebfbfaa460f9da09acd0fcf384a8d55626a3a43896188648fec6b60897fa8a608f3e9e0b1a35b80e4a84a7d113777fa4ab6687695b72ced80d461356146a98ff04d2702c2c5f3e87d264ef7691ffc54864630ef36201abfdbba6e517afd0bba622ab7f9e8a6c244626f2e5b14836f357a783114fb8c89b8fed583e2d6d46ef3ac5340d4c782b1d4d4a86c4c88daac7cffcab53927ee0329cfd95269f432d8171ebb896b87ffe1b340662201e160000', NULL);
INSERT INTO public.report_rows VALUES ('game', 1, 'héroïne', 30, 8.33333333333334);
INSERT INTO public.report_rows VALUES ('game', 1, 'héroïne', 59.94, 4.166762691954521);
INSERT INTO public.report_rows VALUES ('game', 1, 'héroïne', 57.98479087452471, 4.167049999999986);
INSERT INTO public.report_rows VALUES ('game', 2, 'héroïne', 30, 8.33333333333334);
INSERT INTO public.report_rows VALUES ('game', 2, 'héroïne', 59.94, 4.166762691954521);
INSERT INTO public.report_rows VALUES ('game', 3, 'héroïne', 30, 7.692307692307696);
INSERT INTO public.report_rows VALUES ('game', 3, 'héroïne', 59.94, 3.8462501925965142);
INSERT INTO public.report_rows VALUES ('game', 4, 'héroïne', 30, 7.692307692307696);
INSERT INTO public.report_rows VALUES ('game', 4, 'héroïne', 59.94, 3.8462501925965142);
INSERT INTO public.report_rows VALUES ('game', 5, 'héroïne', 30, 7.692307692307696);
INSERT INTO public.report_rows VALUES ('game', 5, 'héroïne', 59.94, 3.8462501925965142);
INSERT INTO public.report_rows VALUES ('game', 5, 'skater', 30, 8.33333333333332);
INSERT INTO public.report_rows VALUES ('game', 5, 'skater', 59.94, 4.17491231638715);
INSERT INTO public.report_rows VALUES ('game', 5, 'winged', 30, 5.781863823821999);
INSERT INTO public.report_rows VALUES ('game', 5, 'winged', 59.94, 2.8993096876054585);
INSERT INTO public.reports VALUES ('game', 1, 'fail', '', 8.33333333333334, '2027-01-03T01:42:26.882409Z', '{"id":1,"project":"game","created_at":"2027-01-03T01:42:26.882409Z","created_by":"admin","verdict":"fail","label":"","counts":{"pass":0,"fail":1,"error":0},"worst_drift_percent":8.33333333333334,"capture_drift_percent":4.167049999999986,"engines":["love"]}', '\x1f8b0800000000000003ed59cd8ee3b8117e15c14023b38047e0bfc8ce29b7e492539000190c3c6a8bb6b52d4b8624774f67d00f94531e625f2c5f513fb66475cf6c36871ce205765a2445567d55f555b1f46d9567ab7bbe5e9deaea67bf6d57f7ab7d7af4abf56a5bfbb4f5d926a531c144f291f18f4cfe85f17b25ee8589ad158ab9bf5f2d7d78c1d2343be625069f7c9de561c35d9a171828d2075fe0915ea8ce65dbaceebfad4e69837fd9ba5b4482f8baae6a0cbdae57cf55ddb49bacce77ede6e4ebad2fb19d8de5f54f61b7f4d49e6b3f5fa8626e12a65cffb3067b97fbbcf438f0d3aaa89efcea7310b3c9ab92748c59cc205ce3db362ff741bcdd89164bb6d62e760acb8baa3aadeecb7351ac573fe76deb6b5ad600431643f8e6943ffacdf690965b4f436c183a621fcec2405be76981474d47f9ac53b5f6854f1b3f6ced77bbaa860e9c5ea0ed4a82ae9bebd5a5734b32d5fd2af3db4708beabf1888d0d09f2989f4e61f3f56aef4b5f9381c2d3d1a7e526e8a593d85995386613a5854af05a7a3a15f9366d0322dd71cd2115dae0948734c9522115e34ceeccceed9c10563c5869b73b09db5af6c084dc669a4921b254ee84505bc5fdc34e24def9f4477c4a3aa7ac78c3a700535b155005e05ecc0c188fe9d7b9f17ba80e40a6d95465815d7640ddc382f9316f37db8a0cbf19b16ceb33cdf9274fa6e99e70e6a6295260db19376d1e09c34f83e12fa6f80cd1d2ec2927a37ffa4cfe7d3ca575de5c50ac7d732ec8e53f7da350dbe50519eef0cb3febea977f95146fb57fca3b4fc4518f798993563f9f8f274c9dcb9c003be24f6c9b1e836b3e31ac14b06e9d3ee5edcbe60cbf94ecf29c55cfd84b039e43556440a64c8b1630881843f519aa9d82f7d9d7855805f8103e04ca168e5937517bf0918865748c9ed3a2b88f686113a56d2459046f5a47cf075ffbb08ca48e4e3e7d0cf322162cfa00ec2b7a0a71442ffcf4fb7e8bbc8c10187751b50b2f36d173de1ea20ee2dbfd31105861f120ee7ed541551976e98d187da0c888b48dc3813ffdd0898298654571e3bf6e0e3edf1fda286f3a9d27b2e7db4374cc9bc6438e1668a6f5deb7248a8855f4f0121dab001e0970b71a79e65bcf58304ce0abf52a2f5b0f0bb74491a08f63bec98f14b270697f2e8253b6f9f67143f1de135051edf32d56d3f8aa0f96b69fa387a6f5a781abce0ff4d4041fccea74bf010d1df1ee29cde8f43054d519b1de2addc1429bdeddfa8d7b9f1af76e314bcc256880dcb8a110dd1c7d204e19d63dc33f3b82ec23b44676c83678afdad2cec370c0b8cd098cf3a987a23e5545d0b45f43f61905dce5301bf1221c9622fd4dc9879029d2fdb85308fe0b329d4c473242b70251e3bfa61433df06c98e017135f106525db1c98f16e4f5b0dc38adb8d38995e0cd90a4c06f7b4ce9581b29b531c25826b9759425aae78e42027f53b437f9f15c74dc3e93439ae9ef562e3115c432ab3933d20a97d8445c09a2d4f524114660dbd991787868aae24ce6f808d0e4f467415e033b7f9c2771fd3a936eb6999842c8dfddecf54aafb9505c69034d90ef98e15c122a978de0a54e39a114975c222d8ad71184d93e9c1bad2cfecf8db28e39fefe36afd7c5c20432ca6bc15889e21c695859937007f04f4cbf31a15998b05c38661c77d2261c5e8419d7bde234e389b69c123bb3cc84505c9cb9453dc8434caa240e84f3719d484a22419ec5099287262ca8506827e0c689487a71880981412221bf928eeb419adb89a9d97a600cb41602fa1bc3110c6e046661a20306359f4eb8b5ca28c7e084232e2671285985d49239a98c1c61994f5c5b3d88a1e160c60136a381b91de1581a2721306e944e344bc8644c985e0644125446aca3724e5442055710e1669c1c66a0e64d9637ed504f6a6be01189b12ed14e69e2d45d5ee6cd0195120ab5bae3fcd775cf102109be4b1256261c80b1ee0f216f4982325c02ff920ef0cc298333ab989686090b1c2694012f114a40257097fe41cae006152562c7843f1237894e15b304fe9228a6f087093cf41e6770620a219932584cf435dd8cc383c0ad08200d36e0ef9306885807db68f0b774b368375c09b80ee800b531d7efb00688146c0f7f836852cf5963becff769031eae100696784843d30b6f2cccf4c4e198d284b094e073eeae79c34a261ca81ad4a8e5356d4c26de640de40606a489091293d891346ec73bce9050d371d0a4151a00db91333001bf0112c2682d9364e48cf9c43267c0970d88c508055ee1c985336e277aceb00a8408d6e060b6841c79e00c244248084f94062cec2e9c319b58e00c95306886d0714e0aae46ceb81def38432516444254cfa512fac219ce4ac490440a70b81f5d38633afe2667082740858940a482a0f95b9c417761dc59fabbdf8c27d81549e00f6dedcc07b0644214b87a4fa8228422fcc02509fc1b44a2d58818cd72109b03fe30046ea3a877e8fa9fd665771147c5b3ad32aafcc6221084e2dbd03358fde152683fbd44455a664d146ab3e2856a7cb68ee84a50465d2dfdbb260ac51c768e4e2889bbab4de9bfb6515f07c6d19f76a8d2a37d856afd0bdda3beacc3a25e9f4b654fb53ea522384d84d3cbaa8dfa422a6ae2e8cfe76cefa32f4fec0b55f808ffbba8ad226a2f141efbc72bc2fcea36bf18e1c16a97df25c06f2786c2e066c2bdf1c610dfb38977e21b3f66872a2cb90af09b892ec21726dc1b6f0c55c16c6239c2512ea386e30992215290bc4478620d884d30ad9045a811324638170a4e091f2337bb0af0d9f818df93f1a5f00605a1fe93083e634d72096f1025331a458d46d0b94b782bc4bba44c82f056f612def3f121bca7e3afd4403b97db037578284f8f497d331d5f8ceebe97165a5a75681a51236a884dba2342b9a6dd84c9ae5965e2e4fdca61ee4d4b85c3c4c2d3ca610afb55e13057fb870a07edaeaf07d25c6756193bcadbc3afbb207caf70405dd0ff8c9b170e93aee2fb85034fc0ea60432ea8f09e170e48035aa1c2d7945e83afbf5538202320574b945960c7645e38ccf779a564d035bf0279f67dc2c5560e750c5e4e345dfb747b58eadc8e4cfbff5ed00ff482e804ec31bba83fa5c5d92fdfa0fa300dbddea63ad794b687c26f5eca8fdbdcd45463b0abf776b96df95eed380fd845c1868445c9eb98d6fbbcab168ed4d2efc347831685948905478206270dcc1190d1a9deb0de718d9c9d2131fb8c1a6a72f54a5af49e7ca84e17bf3dfab6ceb713c70d9f15aecec0fafb88067d38c063e54b14c82e0a9db289d51615036749caec301e2e2874ebbe55abb7d178eaac2bc8626b06b58e6778d143f0a863853f79ac270aa28a4bb3978b8e1d09bea762f7c66fd452c554bc19dc5074e264222eb6bb5bb45da02bd28d2e677750a8a89e438333f34dbe2f3b5dc9c0a1eb4e0bdddd44cf5d5121a02e7ab667fad451a0387b57d9eeb5df6c5226511b23dfe0f28d88443c2df8ea42c88c6254a58fa8de8ebacf09b0b01b2d1ce8a4822a197117061eaaec0505e0de630623a0130e283e5f7d39f8060a3efa8cbe780cddcf0df62d3c597ee8084f3ac0f365af575f085e1700bcf4f53ff789f5f2c90479446b837c8cf25570811c7c7523982c530a3747a4684a498ea827b8def433cb88d1df88c20739a3bf0639d751389bfc610800bafede059cc633694cdd7568c2793a5bc781cc469c76f957143a7d6b7b80e8aa036e6e5be0bf05a3d036187f0975761620ea7ae9df05258d82f411494599c8b0e88fffb8384fe0c42039a52b1aa1850bd041a8640e1ddda9be03ddb6aa6bbfa502b2876304f01aa1fe3b536ca8c739fdd6145bab6fbe3799d808f19d4f4a43f48eb958c55affe7c9781e85c857ea5745e1929d45421f3ae92a6ea510cba180551697806195f9a15008c8d2f78f261a2d10edaa7ab8527e7862518f7774c13beae18eaee18e3ab47f5af40971e313187377032c580b4f48f392ecf0bf658fee62dc7d22ebaaa83ec34f32ea6a58123eb1bc57b5fe773fcebd7ec67fff06f3a25fd137210000', false);
INSERT INTO public.reports VALUES ('game', 2, 'fail', 'release gate', 8.33333333333334, '2027-01-03T01:42:27.017750Z', '{"id":2,"project":"game","created_at":"2027-01-03T01:42:27.017750Z","created_by":"admin","verdict":"fail","label":"release gate","counts":{"pass":0,"fail":1,"error":0},"worst_drift_percent":8.33333333333334,"capture_drift_percent":null,"engines":["love"]}', '\x1f8b08000000000000036d51416ee3300cfcca8267d790152776fc8e3d6d10188a443b4a64c9a0e4b445d107f5b48fe8c7964a93b628d61783d47038337c81d362469cd0a708dd6e07c7f7370aef7f3d4251155049233642b6adae9bc35660adb591586f369b56c9d634b0df17600d74b28099c20975820e4635f138684295d0f42af7a490cd83a81ec4eab7a8ba5a76b22945d5346bf1e71bf4f0cc506526ebb9794132f64a3828ebb8e1d4011d97840e55c45f23cfe4e1b05cd5bfc0ac22ff45f131d0b101240ac4add7021e03c5d41bb243ea6724cd96a16bcbd5f7af663635a785f027d02fce319d1fadc79c14b87041d85f55461b7cb6588a52b09e8829593f5e150d7306af44b1de96db9ae12e84f9ce76b22921ddab9babcf55c31088175725fbd147e57df6fef176d3782f537048ca6bfc92bb2e60524fff37a18fa8cfb10fde71da8916645576b2a9d7219be93fd96f6f784117ef159fa68f4ee933875a72c02a9e91efbfdb73c2ca5cacc65ce4a34cb3221b733279edeb3fd1ebf5c46a020000', true);
INSERT INTO public.reports VALUES ('game', 3, 'pass', 'release gate', 7.692307692307696, '2027-01-03T01:42:27.076358Z', '{"id":3,"project":"game","created_at":"2027-01-03T01:42:27.076358Z","created_by":"admin","verdict":"pass","label":"release gate","counts":{"pass":1,"fail":0,"error":0},"worst_drift_percent":7.692307692307696,"capture_drift_percent":null,"engines":["love"]}', '\x1f8b08000000000000036d525b4ec33010bc0ada6f13b979d29c832faa2a72ed75ead6b123db2920c481f8e2105c8c756901217e22ef7a7676669c17382c6ac4095d8ad06f36b0ff780bfee3dd21b09281dc55ebb6d175bbab6bde6855a16eca3badb0adeb5277156cb70c8c82be6230077f4099a087514c340e32a048a806917b252fbb5bbebae5d53d5ff575d9975dc1bbb66aee1e7e4177cf04156a328e9a270cca9c0967112335acd8a1a532a04511f166a4993cec97b3fa972f5cbf62a0852120678021f840a757068f3ec434a860741a660c922c43df15edbaac48c8e5db129d98d312f02fd22dd6129f1b8dc31c15587f42d89e6546e35df658f08293a0882919379e25e939832bce9a75b1ae096ebd9faf6c079312866b75b1f5bd4a6b1f68f1aa201f722f9ccbe6bfee2e1aaf65f2168370127fe4360c26f1f4bf09b947798c837796e24e61415265269306e9b399e19bfd728727b4f15ad1db0cd10a79a4540b8a5ac423d20fb0d952c4429d8cc45ce4579966114cccc9e4b5af9fe9ab3e206b020000', true);
INSERT INTO public.reports VALUES ('game', 4, 'pass', 'release gate', 7.692307692307696, '2027-01-03T01:42:27.261538Z', '{"id":4,"project":"game","created_at":"2027-01-03T01:42:27.261538Z","created_by":"admin","verdict":"pass","label":"release gate","counts":{"pass":1,"fail":0,"error":0},"worst_drift_percent":7.692307692307696,"capture_drift_percent":null,"engines":["love"]}', '\x1f8b08000000000000036d52d16ea33010fc95d33e53644c0881efe8d34511da9885383136b24dae55d50fbaa7fb88fe58d76968abea5e90773d3b3b33e605ce4b3fd244360668f77b38bdfdf5eeed9f25c8ca0c86ba1a9414cd6ea8906a71442a25ee8a62d71f9b4a160d1c0e19e81eda4d06b3776752115a1871e271509e3052df61ea4921eb07513c88f25114ed46b6b2cee5b6a8caddef6fd0e33343b19fb4e5e6957caf6f843386c00d8347325c7a3284817e8d3c9386dd7253fff2816b0bd68d9a812203f2de793ebd66f0c7f910bbdeeb21763379c596a1adf36d234b51afdf2dd3e11c174f3f91763186f9eca82da5a8c0b82bc1e12633686793c75ce48205058a51dbf126699813b81459d5e4cd86e1c6b979653beb18c9afd5ddd6e7aa61709e171739fb5027b43699ffb8bb6b5ccbe80c79b48abee456194cf8f47f13ea44ea123a670dc71dfd42ac4a4f3a76ca2533dd27fbfd8eae64c25af1db74c1a0ba70aa39478de142fc03ec0f1c31f657ad2815e955a619bd0e2999b4f6f51de6d341a36b020000', true);
INSERT INTO public.reports VALUES ('game', 5, 'fail', 'release gate', 8.33333333333332, '2027-01-03T01:42:52.796336Z', '{"id":5,"project":"game","created_at":"2027-01-03T01:42:52.796336Z","created_by":"admin","verdict":"fail","label":"release gate","counts":{"pass":2,"fail":1,"error":0},"worst_drift_percent":8.33333333333332,"capture_drift_percent":null,"engines":["custom","love"]}', '\x1f8b08000000000000036d925d8e9b3010c7af52cd338b8c0d66e11c7d6a849031e3c409d8c836d956ab3d509f7a88bd58c769b25d55e5c59aeffffc865738eff311577429427f38c0e9fd67f0efbf1c42c10bd093e864636a39d5356bcc2cd034fcd9cc28eb9a9b56c0501c205e54c200455500ebb830f53451b0a99462b3e22d939390ca30a138bbe5bf5877c4190a5140d730d91a4ef952d668b811469baad5bc91edc4bb1a86a1003b43df14b0057f469da087a35a491ee88034781e55f671c6db27563d31f195557dcdfb86976d278590df3ea54e3f2855cdab75e4bc6298edada1517621c7a2265cc80cb8a08af8e54835b9d8ef373aafb0a9482f71b915f4b43086e003f4ecad80171f621ae7604d1a370c9a9042ff5c8acf5f46aab6b407fc37d1edcb42eddcd13acc9700bdc7e4d7acca5f91b865b9d17a97772d59c92812312562799366b65c2558d17465570fb9cc6f8fb6679bf285eed67dbd8f99c6f8400aaa9291ba93722e43f813bb8b7d98c92f1894d3f857371d6655dfffbf8d3ea1bec4d1bb85b0a7b023a9b2ab4da3f67999f1a3fb3d86575ce2c3a21b8d7151fa42744b22ade2857e9afe30106a355fadc66ce4ebac9b0a36663279ecdb6fa128f062d3020000', true);
INSERT INTO public.revisions VALUES ('demo', 'symmetric', 1, 'Start the demo', '2027-01-03T01:42:00.382297Z', 'admin', '{"kind":"jump","params":{"v0":9.7,"gravity_up":22,"run_speed":6},"unit":"m","description":"One gravity, up and down: the textbook parabola.","tags":["player"],"loop":null,"targets":{},"checks":[],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('demo', 'asymmetric', 1, 'Start the demo', '2027-01-03T01:42:00.382297Z', 'admin', '{"kind":"jump","params":{"v0":11.3,"gravity_up":28,"gravity_down":56,"run_speed":7},"unit":"m","description":"Falls twice as hard as it rises, which feels snappy.","tags":["player"],"loop":null,"targets":{},"checks":[],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('demo', 'variable-height', 1, 'Start the demo', '2027-01-03T01:42:00.382297Z', 'admin', '{"kind":"jump","params":{"v0":12,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8},"unit":"m","description":"Hold for 2.4 m, tap for a hop. At 30 fps it peaks at only 2.2 m.","tags":["player"],"loop":null,"targets":{},"checks":[{"name":"clears the 2 m wall","type":"reach","distance":2,"height":2},{"name":"crosses the 4.5 m gap","type":"reach","distance":4.5,"height":0}],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('demo', 'grenade', 1, 'Start the demo', '2027-01-03T01:42:00.382297Z', 'admin', '{"kind":"projectile","params":{"v0":14,"angle_deg":40,"gravity":9.81,"launch_height":1.6,"speed_sd":0.4,"angle_sd_deg":1.5},"unit":"m","description":"Thrown overarm, with a little spread.","tags":["weapon"],"loop":null,"targets":{},"checks":[],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('game', 'héroïne', 1, 'First', '2027-01-03T01:42:26.262980Z', 'admin', '{"kind":"jump","params":{"v0":12,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8},"unit":"m","description":"Main ''character''\n","tags":["Player"],"loop":null,"targets":{"apex_height":2.4},"checks":[{"name":"clears the 2.3 m wall","type":"reach","distance":1,"height":2.3},{"name":"hop","hold_time":0,"type":"metric","metric":"apex_height","max":1.5},{"name":"steady","params":{"run_speed":10},"type":"drift","metric":"range","max_percent":9},{"name":"floors","type":"tunnelling","thickness":0.5,"body_size":0.5}],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('game', 'grenade', 1, '', '2027-01-03T01:42:26.344658Z', 'admin', '{"kind":"projectile","params":{"v0":14,"angle_deg":40,"gravity":9.81},"unit":"tile","description":"","tags":[],"loop":{"engine":"box2d3","substeps":8},"targets":{},"checks":[],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, true, '[]');
INSERT INTO public.revisions VALUES ('game', 'gone', 1, '', '2027-01-03T01:42:26.362537Z', 'admin', '{"kind":"jump","params":{"v0":12,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8},"unit":"m","description":"","tags":[],"loop":null,"targets":{},"checks":[],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('game', 'héroïne', 2, '', '2027-01-03T01:42:27.043874Z', 'admin', '{"kind":"jump","params":{"v0":13,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8},"unit":"m","description":"Main ''character''\n","tags":["Player"],"loop":null,"targets":{"apex_height":2.4},"checks":[{"name":"clears the 2.3 m wall","type":"reach","distance":1,"height":2.3},{"name":"hop","hold_time":0,"type":"metric","metric":"apex_height","max":1.5},{"name":"steady","params":{"run_speed":10},"type":"drift","metric":"range","max_percent":9},{"name":"floors","type":"tunnelling","thickness":0.5,"body_size":0.5}],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, true, '[]');
INSERT INTO public.revisions VALUES ('game', 'coins', 1, '', '2027-01-03T01:42:27.098464Z', 'admin', '{"kind":"values","params":{},"unit":"m","description":"","tags":[],"loop":null,"targets":{},"checks":[],"values":{"Gold":5},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, true, '[]');
INSERT INTO public.revisions VALUES ('game', 'wings', 1, '', '2027-01-03T01:42:27.104871Z', 'admin', '{"kind":"jump","params":{"v0":15.6,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8},"unit":"m","description":"","tags":[],"loop":null,"targets":{},"checks":[{"name":"clears the 2.3 m wall","type":"reach","distance":1,"height":2.3},{"name":"hop","hold_time":0,"type":"metric","metric":"apex_height","max":1.5},{"name":"steady","params":{"run_speed":10},"type":"drift","metric":"range","max_percent":9},{"name":"floors","type":"tunnelling","thickness":0.5,"body_size":0.5}],"values":{"damage":3},"aliases":[],"muted":["light_fall"],"intent":null,"variant":{"base":"héroïne","params":{},"scale":{"v0":1.2},"values":{"damage":3},"checks":[],"inherit_checks":true,"muted":["light_fall"],"unit":null,"loop":null}}', NULL, '2027-01-03T01:42:27.127682Z', false, '[]');
INSERT INTO public.revisions VALUES ('game', 'skater', 1, '', '2027-01-03T01:42:27.116674Z', 'admin', '{"kind":"jump","params":{"v0":12,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8,"ground_accel":40,"steering":"proportional"},"unit":"m","description":"","tags":[],"loop":{"jump_order":"last","min_step":0.01},"targets":{},"checks":[{"name":"gap","type":"reach","distance":3,"run_up":1}],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, true, '[]');
INSERT INTO public.revisions VALUES ('game', 'winged', 1, '', '2027-01-03T01:42:27.104871Z', 'admin', '{"kind":"jump","params":{"v0":15.6,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8},"unit":"m","description":"","tags":[],"loop":null,"targets":{},"checks":[{"name":"clears the 2.3 m wall","type":"reach","distance":1,"height":2.3},{"name":"hop","hold_time":0,"type":"metric","metric":"apex_height","max":1.5},{"name":"steady","params":{"run_speed":10},"type":"drift","metric":"range","max_percent":9},{"name":"floors","type":"tunnelling","thickness":0.5,"body_size":0.5}],"values":{"damage":3},"aliases":[],"muted":["light_fall"],"intent":null,"variant":{"base":"héroïne","params":{},"scale":{"v0":1.2},"values":{"damage":3},"checks":[],"inherit_checks":true,"muted":["light_fall"],"unit":null,"loop":null}}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('game', 'winged', 2, 'Rename wings to winged', '2027-01-03T01:42:27.127682Z', 'admin', '{"kind":"jump","params":{"v0":15.6,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8},"unit":"m","description":"","tags":[],"loop":null,"targets":{},"checks":[{"name":"clears the 2.3 m wall","type":"reach","distance":1,"height":2.3},{"name":"hop","hold_time":0,"type":"metric","metric":"apex_height","max":1.5},{"name":"steady","params":{"run_speed":10},"type":"drift","metric":"range","max_percent":9},{"name":"floors","type":"tunnelling","thickness":0.5,"body_size":0.5}],"values":{"damage":3},"aliases":["wings"],"muted":["light_fall"],"intent":null,"variant":{"base":"héroïne","params":{},"scale":{"v0":1.2},"values":{"damage":3},"checks":[],"inherit_checks":true,"muted":["light_fall"],"unit":null,"loop":null}}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('game', 'winged', 3, 'Scale airtime by 1.1', '2027-01-03T01:42:27.180183Z', 'admin', '{"kind":"jump","params":{"v0":14.181818181818,"gravity_up":24.793388429752,"gravity_down":45.454545454545,"hold_penalty":2.5,"run_speed":7.2727272727273},"unit":"m","description":"","tags":[],"loop":null,"targets":{},"checks":[{"name":"clears the 2.3 m wall","type":"reach","distance":1,"height":2.3},{"name":"hop","hold_time":0,"type":"metric","metric":"apex_height","max":1.5},{"name":"steady","params":{"run_speed":10},"type":"drift","metric":"range","max_percent":9},{"name":"floors","type":"tunnelling","thickness":0.5,"body_size":0.5}],"values":{"damage":3},"aliases":["wings"],"muted":["light_fall"],"intent":null,"variant":{"base":"héroïne","params":{},"scale":{"v0":1.0909090909091,"gravity_up":0.82644628099173,"gravity_down":0.82644628099173,"run_speed":0.90909090909091},"values":{"damage":3},"checks":[],"inherit_checks":true,"muted":["light_fall"],"unit":null,"loop":null}}', NULL, NULL, true, '[]');
INSERT INTO public.revisions VALUES ('game', 'héroïne', 3, 'Hotfix of max_fall_speed, in release 3', '2027-01-03T01:42:27.261538Z', 'admin', '{"kind":"jump","params":{"v0":13,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"max_fall_speed":18,"run_speed":8},"unit":"m","description":"Main ''character''\n","tags":["Player"],"loop":null,"targets":{"apex_height":2.4},"checks":[{"name":"clears the 2.3 m wall","type":"reach","distance":1,"height":2.3},{"name":"hop","hold_time":0,"type":"metric","metric":"apex_height","max":1.5},{"name":"steady","params":{"run_speed":10},"type":"drift","metric":"range","max_percent":9},{"name":"floors","type":"tunnelling","thickness":0.5,"body_size":0.5}],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', 2, NULL, false, '[]');
INSERT INTO public.served_releases VALUES ('game', 1, 'live');
INSERT INTO public.served_releases VALUES ('game', 2, 'live');
INSERT INTO public.served_releases VALUES ('game', 3, 'old');
INSERT INTO public.shares VALUES ('0664207e54b0c8b8dc28', '07b44d76e7e74da83e98174e9d70ae4e83a22b9d45f581cac30e1bb223f4c533', 'game', 'héroïne', 2, '2027-01-03T01:43:01.473826Z', 'admin', '');
INSERT INTO public.tokens VALUES ('0664207c4ae9b6715cc6', '833a9fbe2f26c9dfcf1276dfacdb478e4232f24599995cd5d6408c25b095f944', 'designer', 'designer', 'game', '["beta"]', NULL, '2027-01-03T01:42:27.279043Z', 'admin');
INSERT INTO public.tokens VALUES ('0664207e54cd752d42b0', '56af97876c18a2b349aed6659c99a4de5c4f18adabc8d00d77def8c2b3fd7456', 'game', 'game', 'game', '["live"]', NULL, '2027-01-03T01:43:01.481625Z', 'admin');
INSERT INTO public.traces VALUES ('game', 'hop', '{"name":"hop","frames":15,"seconds":0.7000000000000001,"mean_fps":19.999999999999996,"columns":["dt","x","y","jump"],"y":"up","rounding":1.0,"sha256":"362de02400ee3abf7ac4729e871aeaa6d07dad144592d626756e2533a943544f","created_at":"2027-01-03T01:43:01.462293Z","created_by":"admin"}', '\x00000000000000009a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f00000000000000c0000000000000f0bf0000000000000000000000000000f03f000000000000004000000000000008400000000000001040000000000000144000000000000018400000000000001c4000000000000020400000000000002240000000000000244000000000000026400000000000002840000000000000000000000000000000000000000000000000000000000000224000000000000030400000000000003540000000000000384000000000000039400000000000003840000000000000354000000000000030400000000000002240000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.approval_requests
    ADD CONSTRAINT pk_approval_requests PRIMARY KEY (project, channel, release);
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT pk_approvals PRIMARY KEY (project, release, token_id);
ALTER TABLE ONLY public.audit
    ADD CONSTRAINT pk_audit PRIMARY KEY (project, id);
ALTER TABLE ONLY public.batches
    ADD CONSTRAINT pk_batches PRIMARY KEY (project, id);
ALTER TABLE ONLY public.captures
    ADD CONSTRAINT pk_captures PRIMARY KEY (project, name);
ALTER TABLE ONLY public.channels
    ADD CONSTRAINT pk_channels PRIMARY KEY (project, name);
ALTER TABLE ONLY public.judgements
    ADD CONSTRAINT pk_judgements PRIMARY KEY (project, digest);
ALTER TABLE ONLY public.level_revisions
    ADD CONSTRAINT pk_level_revisions PRIMARY KEY (project, name, revision);
ALTER TABLE ONLY public.levels
    ADD CONSTRAINT pk_levels PRIMARY KEY (project, name);
ALTER TABLE ONLY public.policies
    ADD CONSTRAINT pk_policies PRIMARY KEY (project, channel);
ALTER TABLE ONLY public.profile_aliases
    ADD CONSTRAINT pk_profile_aliases PRIMARY KEY (project, name, alias);
ALTER TABLE ONLY public.profile_tags
    ADD CONSTRAINT pk_profile_tags PRIMARY KEY (project, name, tag);
ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT pk_profiles PRIMARY KEY (project, name);
ALTER TABLE ONLY public.projects
    ADD CONSTRAINT pk_projects PRIMARY KEY (name);
ALTER TABLE ONLY public.release_levels
    ADD CONSTRAINT pk_release_levels PRIMARY KEY (project, release, name);
ALTER TABLE ONLY public.release_profiles
    ADD CONSTRAINT pk_release_profiles PRIMARY KEY (project, release, name);
ALTER TABLE ONLY public.releases
    ADD CONSTRAINT pk_releases PRIMARY KEY (project, number);
ALTER TABLE ONLY public.report_rows
    ADD CONSTRAINT pk_report_rows PRIMARY KEY (project, report, profile, fps);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT pk_reports PRIMARY KEY (project, id);
ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT pk_revisions PRIMARY KEY (project, name, revision);
ALTER TABLE ONLY public.served_releases
    ADD CONSTRAINT pk_served_releases PRIMARY KEY (project, release, channel);
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT pk_shares PRIMARY KEY (id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT pk_tokens PRIMARY KEY (id);
ALTER TABLE ONLY public.traces
    ADD CONSTRAINT pk_traces PRIMARY KEY (project, name);
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT uq_shares_secret_hash UNIQUE (secret_hash);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT uq_tokens_secret_hash UNIQUE (secret_hash);
CREATE INDEX ix_audit_action ON public.audit USING btree (project, action, id);
CREATE INDEX ix_batches_retry_key ON public.batches USING btree (project, retry_key);
CREATE INDEX ix_profile_aliases_alias ON public.profile_aliases USING btree (project, alias);
CREATE INDEX ix_profile_tags_tag ON public.profile_tags USING btree (project, tag, name);
CREATE INDEX ix_profiles_airtime ON public.profiles USING btree (project, airtime, name) WHERE (airtime IS NOT NULL);
CREATE INDEX ix_profiles_apex_height ON public.profiles USING btree (project, apex_height, name) WHERE (apex_height IS NOT NULL);
CREATE INDEX ix_profiles_apex_time ON public.profiles USING btree (project, apex_time, name) WHERE (apex_time IS NOT NULL);
CREATE INDEX ix_profiles_base ON public.profiles USING btree (project, base);
CREATE INDEX ix_profiles_best_angle_deg ON public.profiles USING btree (project, best_angle_deg, name) WHERE (best_angle_deg IS NOT NULL);
CREATE INDEX ix_profiles_failing ON public.profiles USING btree (project, failing, name);
CREATE INDEX ix_profiles_fall_time ON public.profiles USING btree (project, fall_time, name) WHERE (fall_time IS NOT NULL);
CREATE INDEX ix_profiles_impact_angle_deg ON public.profiles USING btree (project, impact_angle_deg, name) WHERE (impact_angle_deg IS NOT NULL);
CREATE INDEX ix_profiles_judged ON public.profiles USING btree (project, judged);
CREATE INDEX ix_profiles_kind ON public.profiles USING btree (project, kind, name);
CREATE INDEX ix_profiles_landing_speed ON public.profiles USING btree (project, landing_speed, name) WHERE (landing_speed IS NOT NULL);
CREATE INDEX ix_profiles_max_height ON public.profiles USING btree (project, max_height, name) WHERE (max_height IS NOT NULL);
CREATE INDEX ix_profiles_max_range ON public.profiles USING btree (project, max_range, name) WHERE (max_range IS NOT NULL);
CREATE INDEX ix_profiles_measured ON public.profiles USING btree (project, measured);
CREATE INDEX ix_profiles_min_airtime ON public.profiles USING btree (project, min_airtime, name) WHERE (min_airtime IS NOT NULL);
CREATE INDEX ix_profiles_min_apex_height ON public.profiles USING btree (project, min_apex_height, name) WHERE (min_apex_height IS NOT NULL);
CREATE INDEX ix_profiles_range ON public.profiles USING btree (project, range, name) WHERE (range IS NOT NULL);
CREATE INDEX ix_profiles_updated_at ON public.profiles USING btree (project, updated_at, name);
CREATE INDEX ix_releases_retry_key ON public.releases USING btree (project, retry_key);
CREATE INDEX ix_report_rows_fps ON public.report_rows USING btree (project, fps, report, profile, drift_percent);
CREATE INDEX ix_report_rows_profile ON public.report_rows USING btree (project, profile, report, fps, drift_percent);
CREATE INDEX ix_reports_created_at ON public.reports USING btree (project, created_at, id);
CREATE INDEX ix_reports_drift ON public.reports USING btree (project, worst_drift_percent, id);
CREATE INDEX ix_reports_gate ON public.reports USING btree (project, gate, id);
CREATE INDEX ix_reports_label ON public.reports USING btree (project, label, id);
CREATE INDEX ix_reports_verdict ON public.reports USING btree (project, verdict, id);
CREATE INDEX ix_shares_profile ON public.shares USING btree (project, name, id);
CREATE INDEX search_index ON public.profiles USING gin (search_text public.gin_trgm_ops) WITH (gin_pending_list_limit='256');
ALTER TABLE ONLY public.approval_requests
    ADD CONSTRAINT fk_approval_requests_releases FOREIGN KEY (project, release) REFERENCES public.releases(project, number);
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT fk_approvals_releases FOREIGN KEY (project, release) REFERENCES public.releases(project, number);
ALTER TABLE ONLY public.batches
    ADD CONSTRAINT fk_batches_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.captures
    ADD CONSTRAINT fk_captures_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.channels
    ADD CONSTRAINT fk_channels_releases FOREIGN KEY (project, release) REFERENCES public.releases(project, number);
ALTER TABLE ONLY public.judgements
    ADD CONSTRAINT fk_judgements_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.level_revisions
    ADD CONSTRAINT fk_level_revisions_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.levels
    ADD CONSTRAINT fk_levels_level_revisions FOREIGN KEY (project, name, revision) REFERENCES public.level_revisions(project, name, revision);
ALTER TABLE ONLY public.policies
    ADD CONSTRAINT fk_policies_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.profile_aliases
    ADD CONSTRAINT fk_profile_aliases_profiles FOREIGN KEY (project, name) REFERENCES public.profiles(project, name) ON DELETE CASCADE;
ALTER TABLE ONLY public.profile_tags
    ADD CONSTRAINT fk_profile_tags_profiles FOREIGN KEY (project, name) REFERENCES public.profiles(project, name) ON DELETE CASCADE;
ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT fk_profiles_revisions FOREIGN KEY (project, name, revision) REFERENCES public.revisions(project, name, revision);
ALTER TABLE ONLY public.release_levels
    ADD CONSTRAINT fk_release_levels_level_revisions FOREIGN KEY (project, name, revision) REFERENCES public.level_revisions(project, name, revision);
ALTER TABLE ONLY public.release_levels
    ADD CONSTRAINT fk_release_levels_releases FOREIGN KEY (project, release) REFERENCES public.releases(project, number);
ALTER TABLE ONLY public.release_profiles
    ADD CONSTRAINT fk_release_profiles_releases FOREIGN KEY (project, release) REFERENCES public.releases(project, number);
ALTER TABLE ONLY public.release_profiles
    ADD CONSTRAINT fk_release_profiles_revisions FOREIGN KEY (project, name, revision) REFERENCES public.revisions(project, name, revision);
ALTER TABLE ONLY public.releases
    ADD CONSTRAINT fk_releases_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.report_rows
    ADD CONSTRAINT fk_report_rows_reports FOREIGN KEY (project, report) REFERENCES public.reports(project, id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT fk_reports_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT fk_revisions_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.served_releases
    ADD CONSTRAINT fk_served_releases_releases FOREIGN KEY (project, release) REFERENCES public.releases(project, number);
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT fk_shares_revisions FOREIGN KEY (project, name, revision) REFERENCES public.revisions(project, name, revision);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.traces
    ADD CONSTRAINT fk_traces_projects FOREIGN KEY (project) REFERENCES public.projects(name);
