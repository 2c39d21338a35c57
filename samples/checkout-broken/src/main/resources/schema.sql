create table if not exists orders (
  id bigint primary key,
  cents bigint not null,
  phone varchar(20) not null,
  status varchar(10) not null
);

create table if not exists ledger (
  id bigint generated always as identity primary key,
  order_id bigint not null,
  cents bigint not null
);

create table if not exists handled_payments (
  transaction_id varchar(64) primary key
);
